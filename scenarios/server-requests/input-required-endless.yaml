title: Every retry gets another input_required
transports: [http]
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
faults:
  - times: 120
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests:
              confirm:
                method: elicitation/create
                params: {mode: form, message: Please confirm again, requestedSchema: {type: object, properties: {answer: {type: string}}}}
            requestState: "round-${n}"
steps:
  - {call: work, expect: {outcome: error, rule: unbounded}}
