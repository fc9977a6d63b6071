title: A change is announced for a subscription that does not exist
revisions: [2026-07-28]
transports: [stdio]
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/tools/list_changed, params: {_meta: {io.modelcontextprotocol/subscriptionId: 987654}}}
      - reply
steps:
  - listen
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {notifications: {method: notifications/tools/list_changed, step: listen}, count: 0, rule: listen-correlate}
