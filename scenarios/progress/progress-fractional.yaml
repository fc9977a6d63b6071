title: Progress is a fraction and has no total
transports: [http]
checks: all
requires: progress-token
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 0.25}}
      - wait: {for: {progress: work}, max: 3s}
      - reply
steps:
  - call: work
    progress: true
    expect:
      - {outcome: result, rule: valid-message}
      - {progress: [0.25], rule: delivery}
