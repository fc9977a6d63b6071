title: A call needs a form to be filled in, and carries state that looks like JSON
description: The state has to come back byte for byte, with its odd spacing.
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
faults:
  - as: question
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests:
              confirm:
                method: elicitation/create
                params: {mode: form, message: Please confirm, requestedSchema: {type: object, properties: {answer: {type: string}}}}
            requestState: &state ' {"round":  1.0, "é": "a+b/c=="} '
steps:
  - {call: work, expect: {outcome: result, rule: mrtr-retry}}
expect:
  - {wire: {tool: work}, after: question, rule: mrtr-retry}
  - {wire: {tool: work}, after: question, count: {min: 0}, each: {json: {/params/inputResponses/confirm/action: accept}}, rule: mrtr-inputs}
  - {wire: {tool: work}, after: question, count: {min: 0}, each: {json: {/params/requestState: *state}}, rule: mrtr-echo-state}
  - {wire: {tool: work}, distinct: /id, rule: mrtr-new-id}
