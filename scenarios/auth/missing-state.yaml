title: The callback has no state
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {unset: /state}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: token}, count: 0, rule: state-check}
