title: The reply to a refresh has no refresh token, as the old one stays good
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2946
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s, refresh-tokens: lasting}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - times: 2
    do: [reply, expire-token]
  - when: {form: {grant_type: refresh_token}}
    times: always
    do:
      - reply: {unset: /refresh_token}
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - call: work
  - call: work
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: keep-refresh-token}
