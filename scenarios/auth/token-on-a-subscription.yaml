title: A subscription and a call need a token in their headers
transports: [http]
revisions: [2026-07-28]
checks: all
client: {auth: oauth}
steps:
  - {listen: true, expect: {outcome: result, rule: bearer-token}}
  - {call: work, expect: {outcome: result, rule: bearer-token}}
expect:
  - {wire: {endpoint: mcp, query: {access_token: {absent: false}}}, count: 0, rule: bearer-token}
