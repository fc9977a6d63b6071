title: The first request of a connection gets HTTP 503
description: A client that takes a passing outage for an older server falls back to initialize, and may report that refusal instead.
transports: [http]
revisions: [2026-07-28]
checks: all
requires: discover
faults:
  - when: {method: server/discover}
    do:
      - http: {status: 503}
steps:
  - connect: true
    expect: {outcome: [error, result], rule: http-failure}
expect:
  - {wire: {method: initialize}, count: 0, rule: no-fallback-on-failure}
