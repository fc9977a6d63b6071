title: Registration gives the client a secret for the Authorization header
transports: [http]
checks: all
server: {oauth: {client-auth: client_secret_basic}}
client: {auth: oauth}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
expect:
  - {wire: {endpoint: token, form: {client_secret: {absent: false}}}, count: 0, rule: oauth-variants}
