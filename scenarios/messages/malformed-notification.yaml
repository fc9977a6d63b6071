title: A known notification with unusable parameters comes before the reply
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: 7}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: call-isolation}
expect:
  - {wire: {kind: response}, count: 0, rule: no-reply-to-notification}
