title: A call needs a scope that the token lacks
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - do: {require-scope: "files:write"}
steps:
  - {call: work, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: authorization, query: {scope: {contains: "files:write"}}}, rule: step-up}
