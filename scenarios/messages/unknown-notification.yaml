title: A notification with an unknown method comes before the reply
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/com.example/heartbeat, params: {beat: 1}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
expect:
  - {wire: {kind: response}, count: 0, rule: no-reply-to-notification}
