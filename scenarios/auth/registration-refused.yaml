title: Registration is refused for the redirect URI
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: registration}
    times: always
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: {error: invalid_redirect_uri, error_description: "invalid_redirect_uri: localhost is not allowed"}
steps:
  - connect: true
    timeout: 5s
    expect:
      - {outcome: error, rule: oauth-failure}
      - {message: {contains: invalid_redirect_uri}, rule: registration-details}
expect:
  - {wire: {endpoint: authorization}, count: 0, rule: client-id-first}
