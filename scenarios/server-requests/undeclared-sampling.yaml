title: The server asks for sampling from a client that did not declare it
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: sampling/createMessage
          params: {messages: [{role: user, content: {type: text, text: Say hello}}], maxTokens: 10}
      - wait: {for: answer, max: 3s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 9001}}, rule: answer-unknown-request}
  - {wire: {kind: response, json: {/id: 9001, /error: {absent: false}}}, rule: refuse-undeclared}
