title: The first input_required has only state, and the second only a question
description: The state of the first round must not linger in the last retry.
transports: [http]
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: input_required, requestState: round-1}}
  - as: question
    optional: true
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
steps:
  - {call: work, expect: {outcome: result, rule: mrtr-retry}}
expect:
  - {wire: {tool: work}, count: 3, rule: mrtr-retry}
  - {wire: {tool: work, json: {/params/requestState: {absent: false}}}, after: question, count: 0, rule: mrtr-echo-state}
