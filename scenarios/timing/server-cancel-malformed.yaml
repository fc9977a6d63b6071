title: The server sends a cancellation whose request id is an object
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: {id: 1}}}
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: ignore-bad-cancel}
