title: Progress arrives after the call has returned
transports: [stdio]
revisions: [2025-11-25]
checks: all
requires: progress-token
faults:
  - do:
      - reply
      - wait: {for: {ended: work}}
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 1}}
steps:
  - {call: work, progress: true, expect: {outcome: result, rule: bad-progress}}
  - {call: work, as: next, progress: true, expect: {outcome: result, progress: [], rule: bad-progress}}
