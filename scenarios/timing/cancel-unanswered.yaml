title: The POST of a cancellation gets no response, and the application makes another call
description: A client that sends its messages one after another never sends the second call. If it starts the timer only after sending, that call also outlives its deadline.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: cancel
faults:
  - when: {step: abandoned, method: tools/call}
    do:
      - raw: ": working\n\n"
      - wait: forever
  - when: {method: notifications/cancelled}
    do:
      - wait: {for: {ended: next}}
      - reply
steps:
  - {call: work, as: abandoned, background: true}
  - cancel: abandoned
  - wait: {for: cancel, max: 2s}
  - {await: abandoned, expect: {outcome: cancelled, within: 4s, rule: prompt-failure}}
  - {call: work, as: next, timeout: 2s, expect: {outcome: result, rule: call-isolation}}
