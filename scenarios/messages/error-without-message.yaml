title: The error has a code and no message
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32603}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [error, timeout], rule: bad-envelope}
