title: A tool asks for headers from an integer, a boolean, a nested argument, a null and an absent one
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - name: lookup
      inputSchema:
        type: object
        properties:
          limit: {type: integer, x-mcp-header: Limit}
          exact: {type: boolean, x-mcp-header: Exact}
          place: {type: object, properties: {city: {type: string, x-mcp-header: City}}}
          owner: {type: string, x-mcp-header: Owner}
          label: {type: string, x-mcp-header: Label}
steps:
  - {list: tools, expect: {items: [lookup, ping, work], rule: valid-message}}
  - call: lookup
    args: {limit: -12000000, exact: false, place: {city: Oslo}, owner: null}
    expect: {outcome: result, rule: mirror-headers}
expect:
  - wire: {tool: lookup}
    each:
      headers:
        Mcp-Param-Limit: "-12000000"
        Mcp-Param-Exact: "false"
        Mcp-Param-City: Oslo
        Mcp-Param-Owner: {absent: true}
        Mcp-Param-Label: {absent: true}
    rule: mirror-headers
