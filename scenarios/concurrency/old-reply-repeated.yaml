title: An earlier call's reply is sent again while a later call waits
revisions: [2025-11-25]
checks: all
faults:
  - when: {step: second}
    do:
      - reply: {to: first}
      - reply
steps:
  - {call: work, as: first}
  - {call: work, as: second, expect: {outcome: result, rule: duplicate-response}}
