title: The authorization server offers no way to get a client id
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {unset: /registration_endpoint}
  - when: {endpoint: registration}
    times: always
    optional: true
    do:
      - http: {status: 404}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: error, rule: oauth-failure}}
expect:
  - {wire: {endpoint: authorization}, count: 0, rule: client-id-first}
