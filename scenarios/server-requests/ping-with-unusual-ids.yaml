title: The server's pings have the ids 0 and "7"
description: Zero is easily taken for no id, and a string of digits must not come back as a number.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 0, method: ping}
      - send: {jsonrpc: "2.0", id: "7", method: ping}
      - wait: {for: {kind: response, json: {/id: 0}}, max: 2s}
      - wait: {for: {kind: response, json: {/id: "7"}}, max: 2s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 0, /result: {absent: false}}}, rule: answer-ping}
  - {wire: {kind: response, json: {/id: "7", /result: {absent: false}}}, rule: answer-ping}
