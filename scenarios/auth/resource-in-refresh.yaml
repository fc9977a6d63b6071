title: A refresh has to name the server that the token is for
description: A refresh is a token request too, and RFC 8707 gives it the parameter as it does every grant.
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
  - wait: 2100ms
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {form: {grant_type: refresh_token}}, each: {form: {resource: "${url}"}}, rule: resource-parameter}
