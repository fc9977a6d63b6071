title: The POST with the client's answer to a ping gets HTTP 500
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: ping}
      - wait: {for: {ended: work}, max: 1s}
      - reply
  - when: {kind: response}
    do:
      - http: {status: 500}
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
