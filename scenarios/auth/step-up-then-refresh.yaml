title: The token from a step-up dies, and the next call needs its scope again
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s}}
client: {auth: oauth}
requires: {endpoint: authorization, query: {scope: {contains: "files:write"}}, as: a login for the further scope}
faults:
  - do: {require-scope: "files:write"}
  - when: {step: second}
    do: [reply, expire-token]
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - {call: work, as: first}
  - {call: work, as: second}
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {endpoint: authorization}, count: 2, rule: token-refresh}
