title: The server's ping has an id that a 64-bit float cannot hold
description: JSON lets a parser round such a number, but the server then never gets an answer under its own id.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9007199254740993, method: ping}
      - wait: {for: {kind: response}, max: 2s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9007199254740993, /result: {absent: false}}}, rule: tolerance}
