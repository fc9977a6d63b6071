title: The server process crashes during a call
description: Revision 2026-07-28 says that the client should start it again, which an SDK may leave to the application.
transports: [stdio]
checks: all
faults:
  - do:
      - close: drop
steps:
  - call: work
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: legacy-loss}
      - {revisions: [2026-07-28], outcome: [error, result], rule: prompt-failure}
recovery: {expect: [reconnected], rule: restart-server}
