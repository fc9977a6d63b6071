title: A service's token dies before a call
transports: [http]
checks: all
client: {auth: client-credentials}
faults:
  - do: expire-token
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - {call: work, expect: {outcome: result, rule: token-refresh}}
