title: The user's grant is revoked, so a refresh gets invalid_grant
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/917
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s}}
client: {auth: oauth}
faults:
  - do: [reply, revoke-token]
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - {call: work, as: first}
  - {call: work, expect: {outcome: result, rule: login-when-needed}}
