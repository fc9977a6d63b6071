title: A call gets HTTP 429 with Retry-After
description: A client may report it or try again, but not before the time that the server named.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - as: limit
    do:
      - http: {status: 429, headers: {Retry-After: "1"}}
steps:
  - call: work
    expect: {outcome: [error, result], rule: http-failure}
expect:
  - {wire: {tool: work}, after: limit, count: {min: 0}, min-gap: 950ms, rule: http-failure}
