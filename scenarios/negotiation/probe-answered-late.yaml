title: An older server refuses the probe only after the client has given up and sent initialize
description: A server that is slow to start reads both requests at once, and answers them in order.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1436
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: [discover, initialize]
faults:
  - when: {method: server/discover}
    do:
      - wait: {for: {method: initialize}, max: 12s}
      - reply
  - when: {method: initialize}
    do:
      - wait: 200ms
      - reply
steps:
  - {connect: true, timeout: 20s, expect: {outcome: result, rule: legacy-detection}}
