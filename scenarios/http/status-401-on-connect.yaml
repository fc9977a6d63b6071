title: Every request gets HTTP 401 from the start
description: The application must be able to tell missing credentials from a server that does not speak MCP.
transports: [http]
faults:
  - when: {verb: POST}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: Bearer}}
steps:
  - connect: true
    timeout: 5s
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 401, rule: error-visible}
