title: The reply has a member that JSON-RPC does not define
description: Gateways add such members for tracing.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/traceId: 4bf92f35}}
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
