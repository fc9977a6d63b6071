title: The server issues no session id
transports: [http]
revisions: [2025-11-25]
checks: all
server: {stateless: true}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {headers: {Mcp-Session-Id: {absent: false}}}, count: 0, rule: send-session-id}
  - {wire: {verb: DELETE}, count: 0, rule: no-assumed-session}
