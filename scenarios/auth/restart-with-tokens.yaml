title: The application restarts, and its stored access token is still good
transports: [http]
checks: all
client: {auth: oauth, token-store: true}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
  - {close: true, expect: {outcome: result, rule: stored-tokens}}
  - {connect: true, as: restart, expect: {outcome: result, rule: stored-tokens}}
  - {call: work, expect: {outcome: result, rule: stored-tokens}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: stored-tokens}
