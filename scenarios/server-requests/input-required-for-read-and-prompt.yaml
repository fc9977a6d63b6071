title: A read and a prompt each get an input_required result
transports: [http]
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
faults:
  - as: read-asks
    when: {method: resources/read}
    do: &ask
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests:
              confirm:
                method: elicitation/create
                params: {mode: form, message: Please confirm, requestedSchema: {type: object, properties: {answer: {type: string}}}}
            requestState: round-1
  - as: prompt-asks
    when: {method: prompts/get}
    do: *ask
steps:
  - {read: true, expect: {result: {/contents/0/uri: "matrix://notes"}, rule: mrtr-retry}}
  - {prompt: true, expect: {result: {/messages/0/role: user}, rule: mrtr-retry}}
expect:
  - {wire: {method: resources/read}, after: read-asks, count: {min: 0}, each: &inputs {json: {/params/inputResponses/confirm/action: accept}}, rule: mrtr-inputs}
  - {wire: {method: resources/read}, after: read-asks, count: {min: 0}, each: &state {json: {/params/requestState: round-1}}, rule: mrtr-echo-state}
  - {wire: {method: prompts/get}, after: prompt-asks, count: {min: 0}, each: *inputs, rule: mrtr-inputs}
  - {wire: {method: prompts/get}, after: prompt-asks, count: {min: 0}, each: *state, rule: mrtr-echo-state}
