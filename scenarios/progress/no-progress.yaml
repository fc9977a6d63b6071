title: The caller asks for progress and the server sends none
transports: [http]
revisions: [2025-11-25]
checks: all
steps:
  - {call: work, progress: true, expect: {outcome: result, progress: [], rule: valid-message}}
