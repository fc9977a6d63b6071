title: Each try of a call is refused for yet another scope
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - times: 60
    do:
      - http: {status: 403, headers: {WWW-Authenticate: 'Bearer error="insufficient_scope", scope="mcp extra-${n}", resource_metadata="${resourceMetadataUrl}"'}}
steps:
  - {call: work, timeout: 8s, expect: {outcome: error, rule: step-up-limit}}
expect:
  - {wire: {tool: work}, count: {max: 10}, rule: step-up-limit}
