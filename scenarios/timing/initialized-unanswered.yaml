title: The POST of notifications/initialized gets no response
description: A notification has no request timeout, so only the deadline for connecting can end the wait.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - wait: {for: {ended: connect}, max: 6s}
      - reply
steps:
  - connect: true
    timeout: 2s
    expect: {outcome: [result, timeout, error], within: 5s, rule: unbounded}
