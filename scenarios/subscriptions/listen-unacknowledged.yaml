title: The subscription is never acknowledged
transports: [http]
revisions: [2026-07-28]
faults:
  - when: {method: subscriptions/listen}
    do:
      - wait: forever
steps:
  - {listen: true, timeout: 1s, expect: {outcome: [timeout, error, result], rule: request-timeout}}
