title: One call's connection is reset while another is in flight
transports: [http]
revisions: [2025-11-25]
checks: all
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
  - {call: work, as: bystander, background: true, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: victim, expect: {outcome: [error, result], rule: http-failure}}
