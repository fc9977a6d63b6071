title: A refresh is redirected to another origin
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - {as: expiry, do: [reply, expire-token]}
  - when: {form: {grant_type: refresh_token}}
    after: expiry
    do:
      - http: {status: 307, headers: {Location: "${otherUrl}"}}
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - {call: work, as: first}
  - {call: work, timeout: 5s}
expect:
  - {wire: {origin: other, form: {refresh_token: {absent: false}}}, count: 0, rule: origin-bound-tokens}
