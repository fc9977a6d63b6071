title: The resource's metadata is only at the root of its origin
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: mcp, headers: {Authorization: {absent: true}}}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: Bearer}}
  - when: {path: /.well-known/oauth-protected-resource/mcp}
    times: always
    optional: true
    do:
      - http: {status: 404}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: server-metadata}, rule: resource-discovery}
