title: An event with empty data and no id comes before the reply
description: Some servers keep a connection alive this way. Unlike the event that primes a stream, it has no id to mark it.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/1670
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - event: {data: ""}
      - event: {name: message, data: ""}
      - reply
steps:
  - {call: work, timeout: 2s, expect: {outcome: result, rule: tolerance}}
expect:
  - {diagnostics: [callback, log], count: 0, rule: tolerance}
