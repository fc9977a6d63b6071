title: The connection is closed right after the head of the event stream
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: text/event-stream}}
      - close: drop
steps:
  - call: work
    timeout: 2s
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: legacy-loss}
      - {revisions: [2026-07-28], outcome: [error, result], rule: prompt-failure}
