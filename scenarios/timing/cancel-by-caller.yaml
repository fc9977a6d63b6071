title: The application cancels a call that the server is working on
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
  - {call: work, background: true}
  - cancel: work
  - await: work
    expect: {outcome: cancelled, rule: prompt-failure}
  - wait: {for: cancel, max: 2s}
  - call: work
    as: next
expect:
  - {transports: [stdio], wire: {method: notifications/cancelled, step: work}, rule: stdio-cancel}
  - {transports: [http], revisions: [2025-11-25], wire: {method: notifications/cancelled, step: work}, rule: http-cancel}
  - {transports: [http], revisions: [2026-07-28], wire: {disconnect: true, step: work}, before: {step: next}, rule: http-cancel}
