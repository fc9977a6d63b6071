title: The access token dies while five calls are in flight
description: Each call gets its 401 at the same moment, and a refresh or a login takes a while. A refresh token works only once.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/2757
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - as: expiry
    times: 5
    do:
      - wait: {for: {step: work-5}}
      - expire-token
  - when: {form: {grant_type: refresh_token}}
    optional: true
    do: [{wait: 300ms}, reply]
  - when: {endpoint: authorization}
    after: expiry
    times: always
    optional: true
    do: [{wait: 800ms}, reply]
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - {call: work, background: true, expect: {outcome: result, rule: token-refresh}}
  - {call: work, background: true, expect: {outcome: result, rule: token-refresh}}
  - {call: work, background: true, expect: {outcome: result, rule: token-refresh}}
  - {call: work, background: true, expect: {outcome: result, rule: token-refresh}}
  - {call: work, background: true, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {form: {grant_type: refresh_token}}, count: {min: 0}, distinct: /refresh_token, rule: single-refresh}
  - {wire: {endpoint: authorization}, count: 1, rule: token-refresh}
