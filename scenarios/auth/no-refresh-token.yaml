title: The server issues no refresh token, and the access token dies
transports: [http]
checks: all
server: {oauth: {refresh-tokens: none, token-lifetime: 8s}}
client: {auth: oauth}
faults:
  - {do: expire-token, optional: true}
steps:
  - {connect: true, expect: {outcome: result, rule: no-refresh-assumed}}
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - {call: work, expect: {outcome: result, rule: no-refresh-assumed}}
