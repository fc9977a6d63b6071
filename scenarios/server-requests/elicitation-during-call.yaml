title: The server asks for a form before it answers the call
description: A client that handles one message at a time would wait for ever. The request names no mode, which means a form.
revisions: [2025-11-25]
checks: all
client: {elicitation: accept}
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params: {message: Please confirm, requestedSchema: {type: object, properties: {answer: {type: string}}}}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /result/action: accept}}, rule: form-by-default}
