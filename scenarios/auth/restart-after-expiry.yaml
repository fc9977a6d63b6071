title: The application restarts after its stored access token has run out
references:
  - https://github.com/modelcontextprotocol/python-sdk/issues/3250
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s}}
client: {auth: oauth, token-store: true}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
  - {close: true, expect: {outcome: result, rule: stored-tokens}}
  - wait: 2100ms
  - {connect: true, as: restart, expect: {outcome: result, rule: stored-tokens}}
  - {call: work, expect: {outcome: result, rule: stored-tokens}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: stored-tokens}
