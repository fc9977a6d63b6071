title: The server pings the client in a revision that has no requests from the server
description: The server is wrong to ask, and the client is still forbidden to answer, even with an error.
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: ping}
      - wait: {for: answer, max: 500ms}
      - reply
steps:
  - {call: work, expect: {outcome: [result, error], rule: prompt-failure}}
expect:
  - {transports: [stdio], wire: {kind: response}, count: 0, rule: no-client-responses}
  - {transports: [http], wire: {kind: response}, count: 0, rule: no-posted-responses}
