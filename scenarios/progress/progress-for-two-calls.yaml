title: Two calls in flight each get their own progress
transports: [stdio]
checks: all
requires: progress-token
faults:
  - times: 2
    do:
      - wait: {for: {step: second}}
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: "${n}"}}
      - wait: {for: {progress: first}, max: 3s}
      - wait: {for: {progress: second}, max: 3s}
      - reply
steps:
  - {call: work, as: first, progress: true, background: true, expect: {outcome: result, progress: [1], rule: delivery}}
  - {call: work, as: second, progress: true, expect: {outcome: result, progress: [2], rule: delivery}}
expect:
  - {wire: {tool: work}, distinct: /params/_meta/progressToken, rule: unique-progress-token}
