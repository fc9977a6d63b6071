title: Neither the challenge nor the resource names a scope, and the authorization server lists its own
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: mcp, headers: {Authorization: {absent: true}}}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer resource_metadata="${resourceMetadataUrl}"'}}
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {unset: /scopes_supported}
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {set: {/scopes_supported: [mcp, admin]}}
steps:
  - connect
expect:
  - {wire: {endpoint: authorization}, each: {query: {scope: {not-contains: admin}}}, rule: scope-selection}
