title: A tool's schemas declare draft-07, and use its list form of items
description: Many schema generators write draft-07. A client need not support it, but one that does not loses those tools.
transports: [http]
checks: all
server:
  tools:
    - name: locate
      inputSchema: &schema
        $schema: "http://json-schema.org/draft-07/schema#"
        type: object
        definitions: {coordinate: {type: number}}
        properties: {point: {type: array, items: [{$ref: "#/definitions/coordinate"}, {type: string}], additionalItems: false}}
      outputSchema: *schema
steps:
  - {list: tools, expect: {items: [locate, ping, work], rule: other-dialects}}
  - {call: locate, args: {point: [3, north]}, expect: {outcome: result, rule: other-dialects}}
  - {call: work, expect: {outcome: result, rule: call-isolation}}
