# Every key of format 2. Later releases must still read this file as it is.
format: 2
adapters:
  go:
    # Seen since the first release.
    - scenario: cut
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      recovery: new-client
      reason: 'Won''t fix: one bad line ends the session, café #12'
      digest: 0123abcd
      judging: 2
    - scenario: mine
      cells: [http/2025-11-25]
      verdict: fail
      harms: [dead-client, leak]
      file: faults/mine.yaml
      digest: 0123abcd
      judging: 2
    - scenario: race
      cells: [http/2025-11-25]
      verdict: inconclusive
      unstable: true
  python:
    - scenario: control
      cells: [stdio/2026-07-28, http/2026-07-28]
      verdict: skip
tested:
  go:
    - judging: 2
      cells: [stdio/2025-11-25, stdio/2026-07-28, http/2025-11-25, http/2026-07-28]
      digests: |
        0123abcd 89abcdef
  python:
    - judging: 2
      cells: [http/2025-11-25, http/2026-07-28]
      digests: |
        0123abcd
