title: The authorization server has only the metadata of OpenID Connect
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {path: /.well-known/oauth-authorization-server}
    times: always
    optional: true
    do:
      - http: {status: 404}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: registration}, rule: issuer-discovery}
  - {wire: {path: /.well-known/oauth-authorization-server}, before: {path: /.well-known/openid-configuration}, rule: issuer-discovery}
