title: Every request gets HTTP 401 from the start
description: Missing credentials should not look like a server that does not speak MCP. The status or the challenge will do, so the challenge repeats the number.
transports: [http]
checks: all
faults:
  - when: {verb: POST}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer realm="401"'}}
steps:
  - connect: true
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 401, rule: error-visible}
