title: One call times out while another is in flight
transports: [http]
checks: all
faults:
  - when: {step: bystander}
    do:
      - wait: {for: {ended: stuck}}
      - reply
  - when: {step: stuck}
    do:
      - wait: forever
steps:
  - {call: work, as: bystander, background: true, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: stuck, timeout: 1s, expect: {outcome: timeout, rule: request-timeout}}
