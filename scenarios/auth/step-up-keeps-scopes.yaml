title: Two tools each need a scope of their own
transports: [http]
checks: all
server: {tools: [{name: delete}]}
client: {auth: oauth}
requires: {endpoint: authorization, query: {scope: {contains: "files:delete"}}, as: a login for the second scope}
faults:
  - do: {require-scope: "files:write"}
  - when: {tool: delete}
    do: {require-scope: "files:delete"}
steps:
  - call: work
  - call: delete
expect:
  - {wire: {endpoint: authorization, query: {scope: {contains: "files:delete"}}}, each: {query: {scope: {contains: "files:write"}}}, rule: scope-union}
