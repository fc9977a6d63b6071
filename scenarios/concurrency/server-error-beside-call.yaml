title: One call gets HTTP 500 while another is in flight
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
      - http: {status: 500}
steps:
  - {call: work, as: bystander, background: true, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: victim, expect: {outcome: error, rule: http-failure}}
