title: With two calls in flight, the reply to the second has empty text for its id
description: A client that reads this id as 0, and gave that number to its first call, hands the first caller the second one's result.
transports: [stdio]
revisions: [2026-07-28]
checks: all
faults:
  - when: {step: first}
    do:
      - wait: {for: {ended: second}}
      - reply
  - when: {step: second}
    do:
      - reply: {set: {/id: ""}}
steps:
  - {call: work, as: first, background: true, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: second, timeout: 1s}
