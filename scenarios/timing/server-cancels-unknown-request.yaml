title: The server cancels a request that does not exist
transports: [stdio]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: 987654, reason: No longer needed}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: ignore-bad-cancel}
