title: The probe of a client that could fall back gets HTTP 503 once
description: A server that speaks both revisions would go on in the older one for the whole connection.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/2564
transports: [http]
revisions: [2026-07-28]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    do:
      - http: {status: 503}
steps:
  - {connect: true, expect: {outcome: [error, result], rule: http-failure}}
expect:
  - {wire: {method: initialize}, count: 0, rule: no-fallback-on-failure}
