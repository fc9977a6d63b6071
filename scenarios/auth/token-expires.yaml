title: The access token dies before a call, sooner than it said
description: The refresh token is still good, so the user need not log in.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - do: expire-token
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: token-refresh}
