title: With OAuth, a call gets HTTP 403 that no login can mend
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - times: 60
    do:
      - http: {status: 403, headers: {WWW-Authenticate: 'Bearer error="access_denied", error_description="blocked-by-policy"'}}
steps:
  - call: work
    timeout: 8s
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 403, rule: error-visible}
      - {challenge: blocked-by-policy, rule: challenge-visible}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: one-login}
