title: The callback names the right issuer, and the metadata promises none
description: The specification has a client compare it, so that servers can send it before they announce it.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {unset: /authorization_response_iss_parameter_supported}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
