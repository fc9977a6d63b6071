title: The server's form has null among the choices of a field
transports: [http]
revisions: [2025-11-25]
checks: all
client: {elicitation: accept}
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params:
            message: Please confirm
            requestedSchema:
              type: object
              properties:
                answer: {type: string}
                color: {type: string, oneOf: [{const: r, title: Red}, null]}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001}}, count: 1, rule: answer-unknown-request}
