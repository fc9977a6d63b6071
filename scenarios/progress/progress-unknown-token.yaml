title: Progress names a token that the client never gave
transports: [http]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: nobody, progress: 1}}
      - wait: {for: {ended: meanwhile}}
      - reply
steps:
  - {call: work, progress: true, background: true, expect: {outcome: result, progress: [], rule: bad-progress}}
  - {call: work, as: meanwhile}
