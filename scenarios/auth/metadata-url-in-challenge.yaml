title: The resource's metadata is only at the URL that the challenge names
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: mcp, headers: {Authorization: {absent: true}}}
    times: always
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer scope="mcp", resource_metadata="${url}/about"'}}
  - when: {path: /mcp/about}
    times: always
    optional: true
    do:
      - http: {headers: {Content-Type: application/json}}
      - send: {resource: "${url}", authorization_servers: ["${issuer}"]}
  - when: {endpoint: resource-metadata}
    times: always
    optional: true
    do:
      - http: {status: 404}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: server-metadata}, rule: resource-discovery}
