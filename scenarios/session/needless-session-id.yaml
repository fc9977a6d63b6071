title: A server of 2026-07-28 issues a session id
description: That revision has no sessions and no standalone stream, but a server that also speaks older ones may send the header to everyone.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1256
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {verb: POST}
    times: always
    do:
      - http: {status: 200, headers: {Content-Type: application/json, Mcp-Session-Id: needless}}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
expect:
  - {wire: {headers: {Mcp-Session-Id: needless}}, count: 0, rule: no-modern-session}
