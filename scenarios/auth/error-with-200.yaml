title: The exchange of the code gets an OAuth error with HTTP 200
description: Some well-known servers answer so.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - send: {error: bad_verification_code, error_description: "bad_verification_code: the code has expired"}
steps:
  - connect: true
    timeout: 5s
    expect:
      - {outcome: error, rule: oauth-failure}
      - {message: {contains: bad_verification_code}, rule: error-visible}
