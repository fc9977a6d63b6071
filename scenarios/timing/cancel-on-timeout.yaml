title: A call that the server is working on times out
description: Unless the client cancels it, the server goes on with work whose result no one will read.
checks: all
faults:
  - transports: [stdio]
    do:
      - wait: forever
  - transports: [http]
    do:
      - raw: ": working\n\n"
      - wait: forever
steps:
  - call: work
    timeout: 1s
    expect: {outcome: timeout, rule: request-timeout}
  - wait: {for: cancel, max: 2s}
  - call: work
    as: next
expect:
  - {revisions: [2025-11-25], wire: {method: notifications/cancelled, step: work}, rule: cancel-on-timeout}
  - {revisions: [2026-07-28], transports: [stdio], wire: {method: notifications/cancelled, step: work}, rule: cancel-on-timeout}
  - {revisions: [2026-07-28], transports: [http], wire: {disconnect: true, step: work}, before: {step: next}, rule: cancel-on-timeout}
