# Cells that are known not to pass and recover, for mcp-matrix run --baseline.
# --update-baseline rewrites this file, and keeps each entry's reason and comments.
format: 1
adapters:
  go:
    - scenario: exit-during-call
      cells: [stdio/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: e6dda629
    - scenario: restart-during-call
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 4cff45b2
