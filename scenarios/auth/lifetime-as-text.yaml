title: The token's expires_in is a string
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - reply: {set: {/expires_in: "3600"}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
