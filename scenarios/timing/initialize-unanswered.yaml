title: The server never answers initialize
revisions: [2025-11-25]
checks: all
requires: initialize
faults:
  - when: {method: initialize}
    as: silence
    do:
      - wait: forever
steps:
  - connect: true
    timeout: 4s
    expect: {outcome: [timeout, error], rule: request-timeout}
expect:
  - {wire: {method: notifications/cancelled}, after: silence, count: 0, rule: no-cancel-initialize}
