title: An earlier call's reply is sent again while a later call waits
faults:
  - when: {step: second}
    do:
      - reply: {to: first}
      - reply
steps:
  - {call: work, as: first}
  - {call: work, as: second, timeout: 1s, expect: {outcome: result, rule: duplicate-response}}
