title: The callback names no issuer, although the metadata promises one
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {unset: /iss}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: token}, count: 0, rule: iss-check}
