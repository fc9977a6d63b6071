title: The callback names another issuer
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {set: {/iss: "${issuer}/other"}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: token}, count: 0, rule: iss-check}
