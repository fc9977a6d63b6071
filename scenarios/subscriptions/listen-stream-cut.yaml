title: The connection of a subscription breaks
description: A client may listen again. Otherwise the application has to be told, or it waits for changes that never come.
revisions: [2026-07-28]
transports: [http]
checks: all
faults:
  - when: {method: subscriptions/listen}
    do:
      - reply
      - wait: {for: {ended: listen}}
      - close: drop
steps:
  - listen
expect:
  - {diagnostics: any, rule: listen-reconnect}
