title: A tool's inputSchema gives a schema for additionalProperties, and uses other less common keywords
description: A client that reads schemas into a fixed type may lose the whole list over one tool.
references:
  - https://github.com/modelcontextprotocol/java-sdk/pull/749
transports: [http]
checks: all
server:
  tools:
    - name: label
      inputSchema:
        type: object
        properties:
          note: {type: [string, "null"]}
          size: {$ref: "#/$defs/size"}
        additionalProperties: {type: string}
        anyOf: [{required: [note]}, {required: [size]}]
        $defs:
          size: {type: number, exclusiveMinimum: 0}
steps:
  - list: tools
    expect: {outcome: result, items: [label, ping, work], rule: valid-message}
