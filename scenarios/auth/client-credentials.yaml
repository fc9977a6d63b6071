title: A service gets its token with client credentials
transports: [http]
checks: all
client: {auth: client-credentials}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
  - {call: work, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {form: {grant_type: client_credentials}}, count: {min: 0}, each: {form: {resource: "${url}"}}, rule: resource-parameter}
