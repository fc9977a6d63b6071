title: Notifications that need parameters come without any, before the reply
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/message}
      - send: {jsonrpc: "2.0", method: notifications/progress}
      - send: {jsonrpc: "2.0", method: notifications/cancelled}
      - send: {jsonrpc: "2.0", method: notifications/resources/updated}
      - send: {jsonrpc: "2.0", method: notifications/elicitation/complete}
      - reply
steps:
  - {call: work, timeout: 2s, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response}, count: 0, rule: no-reply-to-notification}
