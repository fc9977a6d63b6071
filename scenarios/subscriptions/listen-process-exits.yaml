title: The server process crashes while a subscription is open
description: A new process knows nothing of it. An SDK may leave both the restart and the new subscription to the application.
revisions: [2026-07-28]
transports: [stdio]
checks: all
faults:
  - as: crash
    do:
      - close: drop
steps:
  - listen
  - {call: work}
expect:
  - {wire: {method: subscriptions/listen}, after: crash, rule: listen-resend}
recovery: {expect: [reconnected], rule: restart-server}
