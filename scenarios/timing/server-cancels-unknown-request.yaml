title: The server cancels a request that does not exist
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: 987654, reason: No longer needed}}
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: ignore-bad-cancel}
