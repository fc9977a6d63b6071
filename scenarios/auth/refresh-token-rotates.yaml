title: Two tokens die in turn, and each refresh replaces the refresh token
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s}}
client: {auth: oauth}
faults:
  - times: 2
    do: [reply, expire-token]
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - call: work
  - call: work
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {form: {grant_type: refresh_token}}, distinct: /refresh_token, rule: single-refresh}
  - {wire: {endpoint: authorization}, count: 1, rule: token-refresh}
