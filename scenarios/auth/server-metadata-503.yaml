title: The authorization server's metadata gets HTTP 503
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - http: {status: 503}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: error, rule: oauth-failure}}
expect:
  - {wire: {endpoint: authorization}, count: 0, rule: pkce-support}
