title: A call gets HTTP 401 whatever token it has
description: With its OAuth helper on, the application should still learn the status and the challenge.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - times: 60
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer error="invalid_token", error_description="account-locked", resource_metadata="${resourceMetadataUrl}"'}}
steps:
  - call: work
    timeout: 8s
    expect:
      - {outcome: error, rule: login-limit}
      - {status: 401, rule: error-visible}
      - {challenge: account-locked, rule: challenge-visible}
