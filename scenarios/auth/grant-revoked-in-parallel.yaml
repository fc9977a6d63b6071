title: The user's grant is revoked while five calls are in flight
description: One login would serve them all. The user takes a while over it.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - as: revocation
    times: 5
    do:
      - wait: {for: {step: work-5}}
      - revoke-token
  - when: {endpoint: authorization}
    after: revocation
    times: always
    optional: true
    do: [{wait: 500ms}, reply]
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - {call: work, background: true, expect: {outcome: result, rule: login-when-needed}}
  - {call: work, background: true, expect: {outcome: result, rule: login-when-needed}}
  - {call: work, background: true, expect: {outcome: result, rule: login-when-needed}}
  - {call: work, background: true, expect: {outcome: result, rule: login-when-needed}}
  - {call: work, background: true, expect: {outcome: result, rule: login-when-needed}}
expect:
  - {wire: {endpoint: authorization}, after: revocation, count: {max: 1}, rule: one-login}
