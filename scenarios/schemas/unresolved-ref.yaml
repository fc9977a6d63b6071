title: A tool's outputSchema has a $ref that leads nowhere
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - {name: locate, outputSchema: {type: object, properties: {city: {$ref: "urn:example:city"}}}}
steps:
  - {list: tools, expect: {outcome: result, rule: call-isolation}}
  - {call: locate, args: {city: Oslo}, expect: {outcome: error, rule: unresolved-ref}}
  - {call: work, expect: {outcome: result, rule: call-isolation}}
