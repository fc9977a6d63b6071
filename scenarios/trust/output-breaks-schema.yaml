title: A tool's structured result breaks its outputSchema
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
