title: The reply to a registration lists grant and response types that the client did not ask for
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/1380
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: registration}
    times: always
    do:
      - reply:
          set:
            /grant_types: [authorization_code, refresh_token, "urn:ietf:params:oauth:grant-type:device_code"]
            /response_types: [code, none]
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
