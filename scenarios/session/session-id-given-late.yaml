title: A server that issued no session id names one in the response to a call
description: Only the response to initialize assigns an id. A gateway may add the header to others.
transports: [http]
revisions: [2025-11-25]
checks: all
server: {stateless: true}
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: application/json, Mcp-Session-Id: late-session}}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
expect:
  - {wire: {headers: {Mcp-Session-Id: late-session}}, count: 0, rule: no-assumed-session}
