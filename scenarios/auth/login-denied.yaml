title: The user refuses the login
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {unset: /code, set: {/error: access_denied}}
steps:
  - connect: true
    timeout: 5s
    expect:
      - {outcome: error, rule: oauth-failure}
      - {message: {contains: access_denied}, rule: error-visible}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: one-login}
