title: The reply to a registration comes with HTTP 200
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: registration}
    times: always
    do:
      - http: {status: 200, headers: {Content-Type: application/json}}
      - reply
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
