title: The subscription is never acknowledged
description: A client that reports such a subscription as open leaves the application waiting for notifications that will not come.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    do:
      - wait: forever
steps:
  - {listen: true, timeout: 1s, expect: {outcome: [timeout, error], rule: error-visible}}
