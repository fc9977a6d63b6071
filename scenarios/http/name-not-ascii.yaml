title: A tool's name holds a character that a header cannot carry
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools: [{name: größe}]
steps:
  - {call: größe, expect: {outcome: result, rule: mirror-headers}}
expect:
  - {wire: {tool: größe}, each: {headers: {Mcp-Name: "=?base64?Z3LDtsOfZQ==?="}}, rule: mirror-headers}
