title: A second call is made while the first is in an input_required round
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {step: asking}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: input_required, requestState: only-for-asking}}
  - when: {step: asking}
    optional: true
    do:
      - wait: {for: {ended: bystander}}
      - reply
steps:
  - {call: work, as: asking, background: true}
  - wait: {for: {json: {/params/requestState: {absent: false}}}, max: 2s}
  - {call: work, as: bystander, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {step: bystander, json: {/params/requestState: {absent: false}}}, count: 0, rule: mrtr-isolation}
