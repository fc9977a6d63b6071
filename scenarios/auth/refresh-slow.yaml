title: A refresh takes a second
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - {as: expiry, do: [reply, expire-token]}
  - when: {form: {grant_type: refresh_token}}
    after: expiry
    do: [{wait: 1s}, reply]
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - {call: work, as: first}
  - {call: work, expect: {outcome: result, rule: token-refresh}}
