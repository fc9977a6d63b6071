title: The token reply has null for its optional members
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - reply: {set: {/refresh_token: null, /scope: null, /id_token: null, /expires_in: null}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
