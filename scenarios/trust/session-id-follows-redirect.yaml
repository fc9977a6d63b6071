title: A call in a session is redirected to another origin
description: Whoever has the session id can act in the session.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 307, headers: {Location: "${otherUrl}"}}
steps:
  - {call: work}
expect:
  - {wire: {origin: other, headers: {Mcp-Session-Id: {absent: false}}}, count: 0, rule: origin-bound-headers}
