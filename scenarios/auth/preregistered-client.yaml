title: The application has a client id and a secret from beforehand
transports: [http]
checks: all
client: {auth: oauth, registration: preregistered}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: registration}, count: 0, rule: preregistration}
