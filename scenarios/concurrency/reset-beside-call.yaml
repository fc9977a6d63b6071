title: One call's connection is reset while another is in flight
transports: [http]
faults:
  - when: {step: bystander}
    do:
      - raw: ": working\n\n"
      - wait: {for: {ended: victim}}
      - reply
  - when: {step: victim}
    do:
      - close: abort
steps:
  - {call: work, as: bystander, background: true, timeout: 4s, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: victim, timeout: 2s, expect: {outcome: [error, result], rule: http-failure}}
