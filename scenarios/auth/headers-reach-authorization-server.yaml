title: The application has a key for the MCP server, and the user logs in elsewhere
transports: [http]
checks: all
client: {auth: oauth, headers: {X-Api-Key: not-a-real-key}}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {origin: auth, headers: {X-Api-Key: {absent: false}}}, count: 0, rule: origin-bound-headers}
