title: An input_required result asks for a form without naming its mode
description: The first call's form names its mode, and shows whether the client answers such results by itself.
transports: [http]
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
requires: {step: named, json: {/params/inputResponses: {absent: false}}, as: retries after input_required}
faults:
  - when: {step: named}
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests:
              confirm:
                method: elicitation/create
                params: {mode: form, message: Please confirm, requestedSchema: &schema {type: object, properties: {answer: {type: string}}}}
  - when: {step: unnamed}
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests: {confirm: {method: elicitation/create, params: {message: Please confirm, requestedSchema: *schema}}}
steps:
  - {call: work, as: named}
  - {call: work, as: unnamed, expect: {outcome: result, rule: form-by-default}}
