title: Two tools each need a scope of their own, and no token reply names its scopes
description: A reply with no scope grants what was asked for. A client that does not remember its request loses the first scope.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/888
transports: [http]
checks: all
server: {tools: [{name: delete}]}
client: {auth: oauth}
requires: {endpoint: authorization, query: {scope: {contains: "files:delete"}}, as: a login for the second scope}
faults:
  - when: {endpoint: token}
    times: always
    do:
      - reply: {unset: /scope}
  - do: {require-scope: "files:write"}
  - when: {tool: delete}
    do: {require-scope: "files:delete"}
steps:
  - call: work
  - call: delete
expect:
  - {wire: {endpoint: authorization, query: {scope: {contains: "files:delete"}}}, each: {query: {scope: {contains: "files:write"}}}, rule: scope-union}
