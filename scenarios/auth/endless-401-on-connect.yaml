title: The server refuses every token, even one from a login that just ended
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/945
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: mcp, headers: {Authorization: {absent: false}}}
    times: 60
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer error="invalid_token", resource_metadata="${resourceMetadataUrl}"'}}
steps:
  - {connect: true, timeout: 8s, expect: {outcome: error, rule: login-limit}}
expect:
  - {wire: {endpoint: token}, count: {max: 10}, rule: login-limit}
