title: A tool's schemas declare 2020-12, and use $defs and a local $ref
description: A validator that knows only an older dialect cannot find the meta-schema.
transports: [http]
checks: all
server:
  tools:
    - name: locate
      inputSchema: &schema
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        $defs: {place: {type: object, properties: {city: {type: [string, "null"]}}}}
        properties: {place: {$ref: "#/$defs/place"}}
        unevaluatedProperties: false
      outputSchema: *schema
steps:
  - {list: tools, expect: {items: [locate, ping, work], rule: default-dialect}}
  - {call: locate, args: {place: {city: Oslo}}, expect: {outcome: result, rule: default-dialect}}
