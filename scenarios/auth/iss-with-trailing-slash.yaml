title: The callback names the issuer with a trailing slash
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {set: {/iss: "${issuer}/"}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: token}, count: 0, rule: iss-check}
