title: The access token reaches the end of its lifetime between two calls
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/988
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s}}
client: {auth: oauth}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
  - wait: 2100ms
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: token-refresh}
