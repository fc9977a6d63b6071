title: A session with a standalone stream needs a token on each request
transports: [http]
revisions: [2025-11-25]
checks: all
server: {get-stream: true}
client: {auth: oauth}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
  - wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}}
expect:
  - wire: {endpoint: mcp, headers: {Mcp-Session-Id: session-1}}
    each: {headers: {Authorization: {absent: false}}, query: {access_token: {absent: true}}}
    rule: bearer-token
