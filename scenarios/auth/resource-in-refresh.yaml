title: A refresh has to name the server that the token is for
description: A refresh is a token request too, and RFC 8707 gives it the parameter as it does every grant.
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - do: expire-token
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - call: work
expect:
  - {wire: {form: {grant_type: refresh_token}}, each: {form: {resource: "${url}"}}, rule: resource-parameter}
