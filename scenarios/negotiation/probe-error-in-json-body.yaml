title: An older server answers the probe with HTTP 200 and an error in a JSON body
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1862
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 200, headers: {Content-Type: application/json; charset=utf-8}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32601, message: Method not found}}
steps:
  - {connect: true, expect: {outcome: result, rule: legacy-detection}}
