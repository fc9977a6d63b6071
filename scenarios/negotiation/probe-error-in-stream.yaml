title: An older server answers the probe with an error in an event stream
references:
  - https://github.com/modelcontextprotocol/rust-sdk/issues/1040
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - event: {data: {jsonrpc: "2.0", id: "${id}", error: {code: -32601, message: Method not found}}}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: legacy-detection}}
