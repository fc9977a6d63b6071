title: The server process exits with three calls in flight
description: Each of the callers should hear of it, not only the last.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - times: 2
    do:
      - wait: forever
  - do:
      - close: drop
steps:
  - {call: work, as: first, background: true, expect: {outcome: [error, result], rule: prompt-failure}}
  - {call: work, as: second, background: true, expect: {outcome: [error, result], rule: prompt-failure}}
  - {call: work, as: third, expect: {outcome: [error, result], rule: prompt-failure}}
recovery: {expect: [reconnected, new-client], rule: recovery}
