title: A refresh gets no answer until the caller has given up
description: The server answers after 3 s at the latest, since some helpers finish a token request before they let a caller go.
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - {as: first-call, do: reply}
  - when: {form: {grant_type: refresh_token}}
    after: first-call
    do:
      - wait: {for: {ended: work}, max: 3s}
      - close: drop
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, and meet the fault there.
  - {call: work, as: first}
  - wait: 2100ms
  - {call: work, timeout: 1s, expect: {outcome: timeout, within: 2500ms, rule: refresh-deadline}}
