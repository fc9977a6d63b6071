title: The probe gets HTTP 403 with a JSON-RPC error in the body
description: The status says that access is denied, not that the server is older. A client that falls back to initialize reports that refusal instead.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/pull/1791
transports: [http]
revisions: [2026-07-28]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 403, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32000, message: Access denied}}
steps:
  - connect: true
    expect:
      - {outcome: error, rule: http-failure}
      - {message: {contains: Access denied}, rule: error-visible}
