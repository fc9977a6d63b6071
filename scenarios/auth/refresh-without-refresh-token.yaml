title: The reply to a refresh has no refresh token, as the old one stays good
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2946
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s, refresh-tokens: lasting}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - when: {form: {grant_type: refresh_token}}
    times: always
    do:
      - reply: {unset: /refresh_token}
steps:
  - wait: 2100ms
  - call: work
  - wait: 2100ms
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: keep-refresh-token}
