title: A tool's structured result breaks its outputSchema
description: Where the SDK does not check by default, every application has to do it for itself.
transports: [http]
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
