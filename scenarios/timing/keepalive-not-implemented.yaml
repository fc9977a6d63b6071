title: The server answers the client's keepalive ping with "method not found"
description: A server should answer pings, but one that refuses them is alive all the same.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/900
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {keepalive: 600ms}
faults:
  - do:
      - wait: {for: {process: stdin-eof}, max: 1500ms}
      - reply
  - when: {method: ping}
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32601, message: Method not found}}
steps:
  - {call: work, expect: {outcome: result, rule: tolerance}}
