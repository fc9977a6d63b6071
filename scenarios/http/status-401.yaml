title: A call gets HTTP 401 with a Bearer challenge
description: The client has no OAuth set up. The application has to see the status or the challenge, so the challenge repeats the number.
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer error="invalid_token", error_description="401, the token has expired"'}}
steps:
  - call: work
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 401, rule: error-visible}
