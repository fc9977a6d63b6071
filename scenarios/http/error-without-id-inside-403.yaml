title: A call gets HTTP 403 with a JSON-RPC error that has no id
description: The specification lets a server refuse an Origin this way.
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 403, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", error: {code: -32600, message: This origin is not allowed}}
steps:
  - call: work
    expect:
      - {outcome: error, rule: http-failure}
      - {message: {contains: This origin is not allowed}, rule: error-visible}
