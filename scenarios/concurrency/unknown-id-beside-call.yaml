title: With two calls in flight, the reply to the second has an id that the client never used
description: A client that gives such a reply to its oldest call hands the first caller the second one's result.
checks: all
faults:
  - when: {step: first}
    do:
      - wait: {for: {ended: second}}
      - reply
  - when: {step: second}
    do:
      - reply: {set: {/id: 987654}}
steps:
  - {call: work, as: first, background: true, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: second, timeout: 1s, expect: {transports: [http], outcome: [result, error], rule: prompt-failure}}
