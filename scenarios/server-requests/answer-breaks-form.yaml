title: The server's form asks for a number, and the application answers with text
transports: [http]
checks: all
client: {elicitation: accept}
faults:
  - revisions: [2025-11-25]
    do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params: &form {mode: form, message: How many, requestedSchema: {type: object, properties: {answer: {type: integer}}, required: [answer]}}
      - wait: {for: answer, max: 3s}
      - reply
  - revisions: [2026-07-28]
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: input_required, inputRequests: {amount: {method: elicitation/create, params: *form}}}
steps:
  - {call: work, timeout: 5s, expect: {outcome: [result, error], rule: prompt-failure}}
expect:
  - {revisions: [2025-11-25], wire: {kind: response, json: {/id: 9001}}, count: 1, rule: answer-unknown-request}
  - {revisions: [2025-11-25], wire: {kind: response, json: {/result/content/answer: "yes"}}, count: 0, rule: validate-form}
  - {revisions: [2026-07-28], wire: {json: {/params/inputResponses/amount/content/answer: "yes"}}, count: 0, rule: validate-form}
