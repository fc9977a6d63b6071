title: An older server refuses the probe with HTTP 400 and the error -32600
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/pull/1791
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32600, message: A session is needed}}
steps:
  - {connect: true, expect: {outcome: result, rule: probe-fallback}}
