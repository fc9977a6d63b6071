title: The reply to a registration has null and empty optional members
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: registration}
    times: always
    do:
      - reply: {set: {/logo_uri: "", /client_uri: null, /scope: null, /contacts: null, /client_id_issued_at: null}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
