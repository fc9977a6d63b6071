title: The server asks for a form from a client that did not declare elicitation
description: The specification names -32602 for an undeclared mode. Whether that covers a client with no elicitation at all is unclear, so any refusal will do.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params: {mode: form, message: Please confirm, requestedSchema: {type: object, properties: {answer: {type: string}}}}
      - wait: {for: answer, max: 3s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 9001}}, rule: answer-unknown-request}
  - {wire: {kind: response, json: {/id: 9001, /result/action: accept}}, count: 0, rule: refuse-undeclared}
