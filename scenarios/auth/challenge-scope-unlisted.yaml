title: The challenge names a scope that the metadata does not list
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {set: {/scopes_supported: [admin, billing]}}
steps:
  - connect
expect:
  - {wire: {endpoint: authorization}, before: {endpoint: token}, each: {query: {scope: {contains: mcp}}}, rule: challenge-scope}
  - {wire: {endpoint: authorization, query: {scope: {contains: admin}}}, count: 0, rule: scope-selection}
