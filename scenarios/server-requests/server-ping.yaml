title: The server pings the client during a call
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1390
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: ping}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /result: {absent: false}}}, count: 1, rule: answer-ping}
