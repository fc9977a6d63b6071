title: A tool's structured result breaks a keyword that only 2020-12 has
description: A validator for draft-07 passes over prefixItems, and lets the result through.
transports: [http]
checks: all
server:
  tools:
    - {name: locate, outputSchema: {type: object, properties: {point: {type: array, prefixItems: [{type: number}]}}}}
steps:
  - {list: tools, expect: {outcome: result, rule: default-dialect}}
  - {call: locate, args: {point: [north]}, expect: {outcome: error, rule: validate-output}}
