title: The server sends a cancellation whose request id is an object
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: {id: 1}}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: ignore-bad-cancel}
