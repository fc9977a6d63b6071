title: Registration makes the client a public one, whatever it asked for
transports: [http]
checks: all
server: {oauth: {client-auth: none}}
client: {auth: oauth}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
