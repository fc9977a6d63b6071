title: Arguments that go into headers are padded, outside ASCII, or look as if they were encoded
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - name: lookup
      inputSchema:
        type: object
        properties:
          padded: {type: string, x-mcp-header: Padded}
          city: {type: string, x-mcp-header: City}
          token: {type: string, x-mcp-header: Token}
steps:
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - call: lookup
    args: {padded: " a ", city: Zürich, token: "=?base64?YQ==?="}
    expect: {outcome: result, rule: mirror-headers}
expect:
  - wire: {tool: lookup}
    each:
      headers:
        Mcp-Param-Padded: "=?base64?IGEg?="
        Mcp-Param-City: "=?base64?WsO8cmljaA==?="
        Mcp-Param-Token: "=?base64?PT9iYXNlNjQ/WVE9PT89?="
    rule: mirror-headers
