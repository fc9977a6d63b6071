title: The server answers the cancellation with HTTP 500
description: A cancellation is fire and forget, so its failure should not cost the session.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: cancel
faults:
  - do:
      - raw: ": working\n\n"
      - wait: forever
  - when: {method: notifications/cancelled}
    do:
      - http: {status: 500}
steps:
  - {call: work, background: true}
  - cancel: work
  - await: work
    expect: {outcome: cancelled, rule: prompt-failure}
  - wait: {for: cancel, max: 2s}
