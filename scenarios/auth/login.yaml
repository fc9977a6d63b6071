title: The server demands a token, and the user logs in
transports: [http]
checks: all
client: {auth: oauth}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
  - {call: work, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: resource-metadata}, rule: resource-discovery}
  - {wire: {endpoint: registration}, count: {min: 0}, each: {json: {/redirect_uris/0: {absent: false}}}, rule: register-redirect}
  - {wire: {endpoint: authorization}, count: {min: 0}, each: {query: {code_challenge_method: S256}}, rule: pkce}
  - {wire: {endpoint: authorization}, count: 1, rule: one-login}
  - {wire: {tool: work}, count: 1, rule: silent-retry}
