title: Two calls get HTTP 400 and 500, each with a JSON-RPC error whose id is null
description: A server that cannot read a request answers this way. The response itself says which call is meant.
transports: [http]
checks: all
faults:
  - when: {step: first}
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: null, error: {code: -32600, message: The request is not valid}}
  - when: {step: second}
    optional: true
    do:
      - http: {status: 500, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: null, error: {code: -32603, message: The server has failed}}
steps:
  - {call: work, as: first, timeout: 2s, expect: {outcome: error, rule: http-failure}}
  - {call: work, as: second, timeout: 2s, expect: {outcome: error, rule: http-failure}}
