title: The server's form has a title, $schema and additionalProperties
description: Schema generators add these. An application that draws or checks the form needs the schema as it was sent.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1768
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
            mode: form
            message: Please confirm
            requestedSchema:
              $schema: https://json-schema.org/draft/2020-12/schema
              title: Confirmation
              type: object
              properties: {answer: {type: string}}
              additionalProperties: false
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: tolerance}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /result/action: accept}}, rule: tolerance}
  - rule: content-verbatim
    notifications:
      method: elicitation/create
      json: {/params/requestedSchema/title: Confirmation, /params/requestedSchema/additionalProperties: false}
