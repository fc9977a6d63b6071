title: The token dies while a subscription is open, and a call follows
transports: [http]
revisions: [2026-07-28]
checks: all
client: {auth: oauth}
faults:
  - do: expire-token
steps:
  - listen
  - {call: work, timeout: 4s, expect: {outcome: result, rule: token-refresh}}
