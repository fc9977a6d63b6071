title: A tool's outputSchema names no dialect, and its result is valid only under 2020-12
description: Under draft-07, prefixItems means nothing and items set to false forbids every item.
transports: [http]
checks: all
server:
  tools:
    - name: locate
      outputSchema:
        type: object
        properties: {point: {type: array, prefixItems: [{type: number}, {type: number}], items: false}}
steps:
  - {list: tools, expect: {items: [locate, ping, work], rule: default-dialect}}
  - {call: locate, args: {point: [3, 4]}, expect: {outcome: result, rule: default-dialect}}
