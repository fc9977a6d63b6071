title: The probe of a client that could fall back gets HTTP 401
description: The status asks for credentials, and says nothing of the server's age.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/2564
transports: [http]
revisions: [2026-07-28]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: Bearer}}
steps:
  - {connect: true, expect: {outcome: error, rule: http-failure}}
expect:
  - {wire: {method: initialize}, count: 0, rule: no-fallback-on-failure}
