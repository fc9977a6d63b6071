title: The server ends a subscription with a result
description: That is the graceful end, so the client has no reason to listen again.
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    as: ending
    do:
      - reply
      - wait: {for: {ended: listen}}
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, _meta: {io.modelcontextprotocol/subscriptionId: "${id}"}}}
steps:
  - listen
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {diagnostics: any, rule: delivery}
