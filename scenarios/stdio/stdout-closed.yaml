title: The server closes its stdout during a call and keeps running
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - close: stdout
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [error, result], rule: prompt-failure}
recovery: {expect: [reconnected, new-client], rule: recovery}
