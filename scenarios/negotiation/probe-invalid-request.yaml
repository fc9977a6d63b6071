title: An older server answers the probe with the error -32600
description: On HTTP the error is a JSON body with status 200.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/issues/1040
revisions: [2025-11-25]
checks: all
server: {replies: json}
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32600, message: The server is not initialized}}
steps:
  - connect: true
    timeout: 5s
    expect:
      - {transports: [stdio], outcome: result, rule: fallback-any-error}
      - {transports: [http], outcome: result, rule: legacy-detection}
