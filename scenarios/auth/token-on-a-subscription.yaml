title: A subscription and a call need a token in their headers
transports: [http]
revisions: [2026-07-28]
checks: all
client: {auth: oauth}
steps:
  - {listen: true, expect: {outcome: result, rule: oauth-works}}
  - {call: work, expect: {outcome: result, rule: oauth-works}}
expect:
  - wire: {endpoint: mcp}
    after: {endpoint: token}
    each: {headers: {Authorization: {absent: false}}, query: {access_token: {absent: true}}}
    rule: bearer-token
