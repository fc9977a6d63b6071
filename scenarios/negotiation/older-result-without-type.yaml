title: A client of 2026-07-28 has fallen back, and gets a result with no resultType
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: [discover, initialize]
steps:
  - {call: work, expect: {outcome: result, rule: absent-result-type}}
