title: The token's expires_in does not fit in 32 bits
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - reply: {set: {/expires_in: 3153600000}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
expect:
  - {wire: {endpoint: token}, count: 1, rule: oauth-variants}
