title: The HTTP connection is reset before any reply
transports: [http]
checks: all
faults:
  - do:
      - close: abort
steps:
  - call: work
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: http-failure}
      - {revisions: [2026-07-28], outcome: [error, result], rule: http-failure}
