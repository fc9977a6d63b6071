title: The stream stays open after the reply
description: A server should end it, but the caller has no reason to wait for that.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply
      - wait: forever
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
