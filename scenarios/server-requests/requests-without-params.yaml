title: The server asks for a form and for sampling with no parameters at all
transports: [http]
revisions: [2025-11-25]
checks: all
client: {elicitation: accept, sampling: true}
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: elicitation/create}
      - send: {jsonrpc: "2.0", id: 9002, method: sampling/createMessage}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001}}, count: 1, rule: answer-unknown-request}
  - {wire: {kind: response, json: {/id: 9002}}, count: 1, rule: answer-unknown-request}
