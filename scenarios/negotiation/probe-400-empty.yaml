title: An older server refuses the probe with HTTP 400 and no body
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/pull/1766
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 400}
steps:
  - {connect: true, expect: {outcome: result, rule: probe-fallback}}
  - {call: work, expect: {outcome: result, rule: legacy-detection}}
