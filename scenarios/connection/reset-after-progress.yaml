title: The response stream is reset after a progress notification
transports: [http]
requires: progress-token
faults:
  - do:
      - event: {data: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 1}}}
      - close: abort
steps:
  - call: work
    progress: true
    timeout: 2s
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: legacy-loss}
      - {revisions: [2026-07-28], outcome: [error, result], rule: prompt-failure}
