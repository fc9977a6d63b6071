title: The server's ping has the same id as the client's call
description: Each side numbers its own requests, so the ping is not the call's reply.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", method: ping}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {kind: response, json: {/id: "${id:work}", /result: {absent: false}}}, rule: answer-ping}
