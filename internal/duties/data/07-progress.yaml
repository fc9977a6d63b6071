title: Progress and subscriptions
duties:
  - text: Make a progress token a string or an integer.
    level: must
    links:
      2025-11-25: basic/utilities/progress#progress-flow
      2026-07-28: basic/patterns/progress#progress-flow
    tests:
      - {rule: message-schema, standing: true}

  - text: Give no two requests in flight the same progress token.
    level: must
    links:
      2025-11-25: basic/utilities/progress#progress-flow
      2026-07-28: basic/patterns/progress#progress-flow
    tests:
      - {rule: unique-progress-token, scenarios: [progress-for-two-calls]}

  - text: Report progress only for a request that asked for it, with rising values, and not after its end.
    level: must
    links:
      2025-11-25: basic/utilities/progress#behavior-requirements
    untested: host
    note: The application's handler decides which progress to report.

  - text: Describe progress in words that a person can read.
    level: should
    links:
      2025-11-25: basic/utilities/progress#progress-flow
    untested: host
    note: The application's handler decides which progress to report.

  - text: Keep track of the progress tokens in use.
    level: should
    links:
      2025-11-25: basic/utilities/progress#implementation-notes
      2026-07-28: basic/patterns/progress#implementation-notes
    tests:
      - {rule: bad-progress, scenarios: [progress-unknown-token, progress-after-reply]}
    graded-lower: The text does not say what a client should do with any other token.

  - text: Limit the rate of progress notifications.
    level: should
    links:
      2025-11-25: basic/utilities/progress#implementation-notes
      2026-07-28: basic/patterns/progress#implementation-notes
    untested: no-measure

  - text: Cope with an acknowledgement that grants less than was asked for.
    level: should
    links:
      2026-07-28: basic/patterns/subscriptions#acknowledgment
    tests:
      - {rule: listen-check-ack, scenarios: [listen-narrowed]}

  - text: On stdio, tell subscriptions apart by their id.
    level: must
    links:
      2026-07-28: basic/patterns/subscriptions#receiving-notifications
    tests:
      - {rule: listen-correlate, scenarios: [two-subscriptions]}

  - text: Subscribe again once a stdio connection is made again.
    level: must
    links:
      2026-07-28: basic/patterns/subscriptions#graceful-closure
    tests:
      - {rule: listen-resend, scenarios: [listen-process-exits]}
