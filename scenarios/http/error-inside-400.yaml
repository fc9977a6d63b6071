title: A call gets HTTP 400 with a JSON-RPC error in the body
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32602, message: The marker is too long}}
steps:
  - call: work
    expect:
      - {outcome: error, rule: http-failure}
      - {message: {contains: The marker is too long}, rule: error-visible}
      - {code: -32602, rule: error-code-visible}
