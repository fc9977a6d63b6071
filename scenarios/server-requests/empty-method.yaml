title: The server sends a request whose method is the empty string
description: It has a method, so it is a request. A client that tests the name instead of the member takes it for a response.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/1000
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: 9001, method: "", params: {}}
      - wait: {for: answer, max: 2s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001}}, count: 1, rule: answer-unknown-request}
