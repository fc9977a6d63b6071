title: The challenge does not say where the resource's metadata is
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: mcp, headers: {Authorization: {absent: true}}}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: Bearer}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: server-metadata}, rule: resource-discovery}
  - {wire: {path: /.well-known/oauth-protected-resource}, before: {path: /.well-known/oauth-protected-resource/mcp}, count: 0, rule: resource-discovery}
