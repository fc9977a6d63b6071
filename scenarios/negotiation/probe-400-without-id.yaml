title: An older server refuses the probe with HTTP 400 and an error whose id is null
description: Servers that want a session id for all but initialize answer this way.
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: null, error: {code: -32000, message: No session id was given}}
steps:
  - {connect: true, expect: {outcome: result, rule: probe-fallback}}
