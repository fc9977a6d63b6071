title: The challenge names no scope, and the metadata lists two
transports: [http]
checks: all
server: {oauth: {scopes: [read, write]}}
client: {auth: oauth}
faults:
  - when: {endpoint: mcp, headers: {Authorization: {absent: true}}}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer resource_metadata="${resourceMetadataUrl}"'}}
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {unset: /scopes_supported}
steps:
  - connect
expect:
  - {wire: {endpoint: authorization, query: {scope: {contains: read}}}, before: {endpoint: token}, each: {query: {scope: {contains: write}}}, rule: scope-selection}
