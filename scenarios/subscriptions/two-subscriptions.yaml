title: Two subscriptions share stdio, and a change is announced on only one
description: An SDK with one handler for all subscriptions leaves the sorting to the application, and passes.
revisions: [2026-07-28]
transports: [stdio]
checks: all
faults:
  - when: {step: second}
    do:
      - reply
      - wait: {for: {ended: second}}
      - send: {jsonrpc: "2.0", method: notifications/tools/list_changed, params: {_meta: {io.modelcontextprotocol/subscriptionId: "${id}"}}}
steps:
  - {listen: true, as: first}
  - {listen: true, as: second}
expect:
  - {notifications: notifications/tools/list_changed, rule: delivery}
  - {notifications: {method: notifications/tools/list_changed, step: first}, count: 0, rule: listen-correlate}
