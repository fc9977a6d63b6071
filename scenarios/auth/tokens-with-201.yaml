title: The tokens come with HTTP 201
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/1503
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {form: {grant_type: authorization_code}}
    times: always
    do:
      - http: {status: 201, headers: {Content-Type: application/json}}
      - reply
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
