title: Two tools have names that differ only by case, and different output schemas
transports: [http]
checks: all
server:
  tools:
    - {name: Count, outputSchema: {type: object, properties: {value: {type: string}}}}
    - {name: count, outputSchema: {type: object, properties: {value: {type: number}}}}
steps:
  - {list: tools, expect: {items: [Count, count, ping, work], rule: valid-message}}
  - {call: Count, args: {value: three}, expect: {outcome: result, rule: valid-message}}
  - {call: count, args: {value: 3}, expect: {outcome: result, rule: valid-message}}
