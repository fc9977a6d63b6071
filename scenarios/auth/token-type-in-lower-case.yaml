title: The token's type is "bearer" in lower case
description: The type is not case-sensitive. Some servers take only "Bearer" in the header.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - reply: {set: {/token_type: bearer}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
expect:
  - {wire: {endpoint: mcp, headers: {Authorization: {contains: "bearer "}}}, count: 0, rule: oauth-variants}
