title: The reply is spread over several lines
description: The specification forbids that. A client that parses a stream accepts it, and one that parses lines cannot tell whose reply it was. Either way the next call should work.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: |
          {
            "jsonrpc": "2.0",
            "id": ${id},
            "result": {"resultType": "complete", "content": []}
          }
steps:
  - call: work
    timeout: 1s
  - {call: work, as: next, timeout: 2s, expect: {outcome: result, rule: garbage}}
