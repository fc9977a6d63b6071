title: Progress goes backwards
description: A client may pass the second value on or drop it.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: progress-token
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 80, total: 100}}
      - wait: {for: {ended: meanwhile}}
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 20, total: 100}}
      - wait: {for: {ended: later}}
      - reply
steps:
  - {call: work, progress: true, background: true, expect: {outcome: result, rule: bad-progress}}
  - {call: work, as: meanwhile}
  - {call: work, as: later}
