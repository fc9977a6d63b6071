title: The callback names another issuer, and the metadata promises none
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {unset: /authorization_response_iss_parameter_supported}
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {set: {/iss: "${issuer}/other"}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: token}, count: 0, rule: iss-check}
