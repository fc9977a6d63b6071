title: The progress value is a string
requires: progress-token
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: half}}
      - reply
steps:
  - {call: work, progress: true, timeout: 2s, expect: {outcome: result, rule: bad-progress}}
