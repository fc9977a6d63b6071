title: Registration gives the client a secret for the form
transports: [http]
checks: all
server: {oauth: {client-auth: client_secret_post}}
client: {auth: oauth}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
expect:
  - {wire: {endpoint: token, headers: {Authorization: {absent: false}}}, count: 0, rule: oauth-variants}
