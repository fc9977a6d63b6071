title: A tool with an outputSchema reports its own failure, with no structured result
description: A check of the output must not replace the tool's message with its own.
transports: [http]
revisions: [2025-11-25]
checks: all
server:
  tools:
    - {name: weather, outputSchema: {type: object, properties: {degrees: {type: number}}, required: [degrees]}}
faults:
  - when: {tool: weather}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, isError: true, content: [{type: text, text: No such city}]}}
steps:
  - list: tools
  - {call: weather, expect: {outcome: [tool-error, error], message: {contains: No such city}, rule: tool-error-visible}}
