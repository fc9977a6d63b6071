title: A call gets HTTP 401 with a Bearer challenge
description: The client has no OAuth set up. The application must be able to see that it needs new credentials.
transports: [http]
faults:
  - do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer error="invalid_token"'}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 401, rule: error-visible}
