title: A known notification with unusable parameters comes before the reply
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: 7}}
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: call-isolation}
expect:
  - {wire: {kind: response}, count: 0, rule: no-reply-to-notification}
