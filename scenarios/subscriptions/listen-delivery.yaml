title: A change is announced on a subscription
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    do:
      - reply
      - wait: {for: {ended: listen}}
      - send: {jsonrpc: "2.0", method: notifications/tools/list_changed, params: {_meta: {io.modelcontextprotocol/subscriptionId: "${id}"}}}
steps:
  - {listen: true, expect: {outcome: result, rule: valid-message}}
expect:
  - {notifications: notifications/tools/list_changed, count: 1, rule: delivery}
