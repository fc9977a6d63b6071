title: A gateway refuses the probe with HTTP 405 and lets initialize through
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1848
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 405, headers: {Content-Type: text/plain}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32601, message: Method not found}}
steps:
  - {connect: true, expect: {outcome: result, rule: legacy-detection}}
