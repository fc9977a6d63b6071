title: A call gets HTTP 403 for an insufficient scope
description: The token is good for other tools, so the client should stay usable.
transports: [http]
faults:
  - times: 20
    do:
      - http: {status: 403, headers: {WWW-Authenticate: 'Bearer error="insufficient_scope", scope="files:write"'}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 403, rule: error-visible}
