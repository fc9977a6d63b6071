title: The server sends a request with an unknown method
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: com.example/teleport, params: {}}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001}}, count: 1, rule: answer-unknown-request}
  - {wire: {kind: response, json: {/id: 9001, /error/code: -32601}}, rule: refuse-undeclared}
