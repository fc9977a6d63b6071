title: The reply is spread over several lines
description: The specification forbids that. A client that parses a stream and not lines accepts it.
transports: [stdio]
revisions: [2025-11-25]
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
    expect: {outcome: [result, error, timeout], rule: garbage}
