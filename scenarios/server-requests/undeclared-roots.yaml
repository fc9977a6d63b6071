title: The server asks for roots from a client that declared none
transports: [http]
revisions: [2025-11-25]
checks: all
requires: {method: initialize, json: {/params/capabilities/roots: {absent: true}}, as: a handshake without the roots capability}
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: roots/list}
      - wait: {for: answer, max: 3s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 9001, /error/code: -32601}}, rule: undeclared-roots}
