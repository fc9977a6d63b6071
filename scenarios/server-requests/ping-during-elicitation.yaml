title: The server pings while the user is filling in a form
description: A client that takes the server's requests in turn answers only when the user has, and may be thought dead by then.
revisions: [2025-11-25]
checks: all
client: {elicitation: accept}
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params: {message: Please confirm, requestedSchema: {type: object, properties: {answer: {type: string}}}}
      - send: {jsonrpc: "2.0", id: 9002, method: ping}
      - wait: {for: answer, max: 4s}
      - reply
steps:
  - delay-answers: 1500ms
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9002}}, before: {kind: response, json: {/id: 9001}}, rule: call-isolation}
