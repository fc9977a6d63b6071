title: A tool asks for a header, and its other properties have a list of types or the schema true
description: Generators write those for optional fields and for fields of any type. They have no bearing on the header.
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - name: lookup
      inputSchema:
        type: object
        properties:
          region: {type: string, x-mcp-header: Region}
          note: {type: [string, "null"]}
          extra: true
steps:
  - {list: tools, expect: {items: [lookup, ping, work], rule: valid-message}}
  - {call: lookup, args: {region: west}, expect: {outcome: result, rule: mirror-headers}}
expect:
  - {wire: {tool: lookup}, each: {headers: {Mcp-Param-Region: west}}, rule: mirror-headers}
