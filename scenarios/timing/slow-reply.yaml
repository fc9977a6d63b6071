title: The reply takes over five seconds, well within the deadline
description: HTTP libraries have read timeouts of their own, often five seconds, that can end a call before its deadline.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - wait: 5500ms
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
