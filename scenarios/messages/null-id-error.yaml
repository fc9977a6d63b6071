title: The call is answered by a parse error with a null id
description: That is how JSON-RPC answers a request that could not be read.
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: null, error: {code: -32700, message: Parse error}}
steps:
  - call: work
    timeout: 1s
    expect:
      - {outcome: [error, timeout], rule: unmatched-id}
      - {transports: [http], outcome: [result, error], rule: prompt-failure}
