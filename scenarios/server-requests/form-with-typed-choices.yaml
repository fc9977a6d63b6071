title: A multiple choice in the server's form states the type of its titled items
description: The specification's example leaves the type out, but schema generators add it.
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
                extras: {type: array, items: {type: string, anyOf: [{const: a, title: Apples}, {const: b, title: Beans}]}}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /result/action: accept}}, rule: tolerance}
