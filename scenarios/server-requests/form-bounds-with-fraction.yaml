title: The bounds in the server's form are whole numbers written with a fraction of zero
description: A server that keeps every JSON number as a float writes 1 as 1.0.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1581
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1604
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
                count: {type: integer, minimum: 1.0, maximum: 10.0}
                name: {type: string, minLength: 1.0, maxLength: 20.0}
      - wait: {for: answer, max: 3s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 9001, /result/action: decline}}, rule: tolerance}
