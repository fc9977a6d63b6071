title: The first request of a connection gets HTTP 503
description: A passing outage says nothing about which revision a server speaks.
transports: [http]
revisions: [2026-07-28]
requires: discover
faults:
  - when: {method: server/discover}
    do:
      - http: {status: 503}
steps:
  - connect: true
    timeout: 5s
    expect: {outcome: [error, result], rule: http-failure}
expect:
  - {wire: {method: initialize}, count: 0, rule: http-failure}
