title: The server's form names its choices with the older enumNames
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/905
transports: [http]
revisions: [2025-11-25]
checks: all
client: {elicitation: decline}
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params:
            mode: form
            message: Please choose
            requestedSchema:
              type: object
              properties:
                size: {type: string, enum: [s, m], enumNames: [Small, Medium]}
      - wait: {for: answer, max: 3s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 9001, /result/action: decline}}, rule: valid-message}
  - notifications: {method: elicitation/create, json: {/params/requestedSchema/properties/size/enumNames: [Small, Medium]}}
    rule: content-verbatim
