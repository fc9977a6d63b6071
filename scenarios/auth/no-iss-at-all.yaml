title: The authorization server neither promises nor sends its issuer in the callback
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
      - reply: {unset: /iss}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: token}, rule: iss-check}
