title: A call gets HTTP 403 for an insufficient scope
description: The token is good for other tools, so the client should stay usable. The application has to see the status or the scope, so the scope repeats the number.
transports: [http]
checks: all
faults:
  - times: 20
    do:
      - http: {status: 403, headers: {WWW-Authenticate: 'Bearer error="insufficient_scope", scope="files:403"'}}
steps:
  - call: work
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 403, rule: error-visible}
