title: The acknowledgement grants only a part of the filter
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    do:
      - reply: {set: {/params/notifications: {toolsListChanged: true}}}
      - wait: {for: {ended: listen}}
      - send: {jsonrpc: "2.0", method: notifications/tools/list_changed, params: {_meta: {io.modelcontextprotocol/subscriptionId: "${id}"}}}
steps:
  - listen: {toolsListChanged: true, promptsListChanged: true}
    expect: {outcome: [result, error], rule: listen-check-ack}
expect:
  - {notifications: notifications/tools/list_changed, rule: delivery}
