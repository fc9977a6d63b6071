title: A tool's structured result breaks its outputSchema
description: The specification recommends a check. An SDK may leave that to the application, which has both the schema and the result.
transports: [http]
checks: all
server:
  tools:
    - {name: weather, outputSchema: {type: object, properties: {degrees: {type: number}}, required: [degrees]}}
faults:
  - when: {tool: weather}
    do:
      - reply: {set: {/result/structuredContent: {degrees: warm}}}
steps:
  - list: tools
  - {call: weather, expect: {outcome: error, rule: validate-output}}
