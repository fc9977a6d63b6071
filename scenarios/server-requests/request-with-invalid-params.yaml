title: The server asks for sampling with parameters of the wrong type
transports: [http]
revisions: [2025-11-25]
checks: all
client: {sampling: true}
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: sampling/createMessage, params: {messages: hello, maxTokens: many}}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001}}, count: 1, rule: answer-unknown-request}
