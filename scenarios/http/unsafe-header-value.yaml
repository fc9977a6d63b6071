title: An argument that goes into a header holds a line break
description: Sent as it is, it would add a header of its own.
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - {name: lookup, inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: Region}}}}
steps:
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - call: lookup
    args: {region: "line1\nline2"}
    expect: {outcome: result, rule: mirror-headers}
expect:
  - {wire: {tool: lookup, headers: {Mcp-Name: lookup, Mcp-Param-Region: "=?base64?bGluZTEKbGluZTI=?="}}, rule: mirror-headers}
