title: A tool with an outputSchema returns no structured result
description: The server is bound to send one. A client is only told to check one that it gets.
transports: [http]
revisions: [2025-11-25]
checks: all
server:
  tools:
    - {name: weather, outputSchema: {type: object, properties: {degrees: {type: number}}, required: [degrees]}}
faults:
  - when: {tool: weather}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, content: [{type: text, text: warm}]}}
steps:
  - list: tools
  - {call: weather, expect: {outcome: error, rule: bad-result-shape}}
