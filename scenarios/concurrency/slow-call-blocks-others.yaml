title: One call's HTTP response has not begun when a second call is made
description: A client that posts one message at a time makes every call wait for the slowest.
transports: [http]
revisions: [2025-11-25]
checks: all
server: {replies: json}
faults:
  - when: {step: slow}
    do:
      - wait: {for: {ended: quick}}
      - reply
steps:
  - {call: work, as: slow, background: true, expect: {outcome: result, rule: json-and-sse}}
  - {call: work, as: quick, timeout: 2s, expect: {outcome: result, rule: call-isolation}}
