title: The server ends a subscription with notifications/cancelled
description: The cancellation page names this way, and the subscriptions page a result. A client will meet both.
revisions: [2026-07-28]
transports: [stdio]
checks: all
faults:
  - when: {method: subscriptions/listen}
    do:
      - reply
      - wait: {for: {ended: listen}}
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: "${id}", _meta: {io.modelcontextprotocol/subscriptionId: "${id}"}}}
steps:
  - listen
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {diagnostics: any, rule: delivery}
