title: The application closes a client that has a session
transports: [http]
revisions: [2025-11-25]
checks: all
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {verb: DELETE, headers: {Mcp-Session-Id: session-1}}, rule: delete-session}
