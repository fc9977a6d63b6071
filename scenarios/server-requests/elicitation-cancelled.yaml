title: The server cancels its request for a form while the user is filling it in
description: A client that cannot stop its handler may still send the user's answer. One that does stop it should send nothing.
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
      - wait: 100ms
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: 9001, reason: No longer needed}}
      - wait: {for: answer, max: 1200ms}
      - reply
steps:
  - delay-answers: 800ms
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /error: {absent: false}}}, count: 0, rule: no-reply-when-cancelled}
  - {wire: {kind: response, json: {/id: 9001, /result: {absent: false}}}, count: 0, rule: stop-when-cancelled}
