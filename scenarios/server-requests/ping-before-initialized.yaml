title: The server pings the client before it answers initialize
description: The lifecycle allows pings before the handshake is complete. The server waits two seconds for the answer, then goes on.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - send: {jsonrpc: "2.0", id: early, method: ping}
      - wait: {for: answer, max: 2s}
      - reply
steps:
  - {connect: true, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {kind: response, json: {/id: early, /result: {absent: false}}}, rule: answer-ping}
