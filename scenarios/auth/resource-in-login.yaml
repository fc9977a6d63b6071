title: A login has to name the server that the token is for
transports: [http]
checks: all
client: {auth: oauth}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: authorization}, each: {query: {resource: "${url}"}}, rule: resource-parameter}
  - {wire: {form: {grant_type: authorization_code}}, each: {form: {resource: "${url}"}}, rule: resource-parameter}
