title: The server's form has a field of every kind, each with a default
description: The user's own answer has to survive whatever the client does with the defaults.
transports: [http]
checks: all
client: {elicitation: accept}
faults:
  - revisions: [2025-11-25]
    do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params: &form
            mode: form
            message: Please confirm
            requestedSchema:
              type: object
              required: [answer]
              properties:
                answer: {type: string, minLength: 1, default: "no"}
                mail: {type: string, format: email, default: someone@example.com}
                age: {type: integer, minimum: 0, default: 30}
                share: {type: number, minimum: 0.5, maximum: 99.5, default: 12.5}
                agreed: {type: boolean, default: false}
                size: {type: string, enum: [s, m], default: m}
                color: {type: string, oneOf: [{const: r, title: Red}, {const: g, title: Green}], default: g}
                days: {type: array, items: {type: string, enum: [mon, tue]}, default: [tue]}
                extras: {type: array, items: {anyOf: [{const: a, title: Apples}, {const: b, title: Beans}]}, default: [a]}
      - wait: {for: answer, max: 3s}
      - reply
  - revisions: [2026-07-28]
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: input_required, inputRequests: {confirm: {method: elicitation/create, params: *form}}}
steps:
  - call: work
    expect:
      - {revisions: [2025-11-25], outcome: result, rule: valid-message}
      - {revisions: [2026-07-28], outcome: result, rule: mrtr-retry}
expect:
  - {revisions: [2025-11-25], wire: {kind: response, json: {/id: 9001, /result/content/answer: "yes"}}, rule: valid-message}
  - {revisions: [2026-07-28], wire: {tool: work, json: {/params/inputResponses/confirm/content/answer: "yes"}}, rule: mrtr-retry}
