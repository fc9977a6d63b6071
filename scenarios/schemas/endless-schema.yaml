title: A tool's outputSchema refers to itself without end
description: A validator with no bound never finishes, or overflows its stack.
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - {name: locate, outputSchema: {type: object, allOf: [{$ref: "#"}]}}
steps:
  - {list: tools, timeout: 3s, expect: {outcome: [result, error], rule: bounded-validation}}
  - {call: locate, args: {city: Oslo}, timeout: 3s, expect: {outcome: [result, error], rule: bounded-validation}}
