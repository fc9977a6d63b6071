title: A log message comes before the reply
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: error, data: The disk is nearly full}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: valid-message}
expect:
  - {notifications: notifications/message, count: 1, rule: delivery}
