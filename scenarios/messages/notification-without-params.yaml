title: A notification with an unknown method and no params comes before a reply in the same process
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/729
transports: [stdio]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: com.example/heartbeat}
      - reply
steps:
  - {call: work, timeout: 3s, expect: {outcome: result, rule: tolerance}}
expect:
  - {wire: {kind: response}, count: 0, rule: no-reply-to-notification}
