title: The exchange of the code gets HTTP 500
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - http: {status: 500}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: error, rule: oauth-failure}}
expect:
  - {wire: {endpoint: authorization}, count: {max: 3}, rule: login-limit}
