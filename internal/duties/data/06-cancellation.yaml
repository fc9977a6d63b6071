title: Timeouts, cancellation and ping
duties:
  - text: Give every request a timeout.
    level: should
    links:
      2025-11-25: basic/lifecycle#timeouts
      2026-07-28: basic/patterns/cancellation#timeouts
    tests:
      - {rule: request-timeout, scenarios: [call-timeout, initialize-unanswered]}

  - text: Let the application set the timeout of each request.
    level: should
    links:
      2025-11-25: basic/lifecycle#timeouts
      2026-07-28: basic/patterns/cancellation#timeouts
    tests:
      - {rule: request-timeout, scenarios: [timeout-beside-call, call-timeout]}

  - text: Cancel a request that has timed out, and stop waiting.
    level: should
    links:
      2025-11-25: basic/lifecycle#timeouts
      2026-07-28: basic/patterns/cancellation#timeouts
    tests:
      - {rule: cancel-on-timeout, scenarios: [cancel-on-timeout]}

  - text: Keep a last deadline that progress does not move.
    level: should
    links:
      2025-11-25: basic/lifecycle#timeouts
      2026-07-28: basic/patterns/cancellation#timeouts
    tests:
      - {rule: max-timeout, scenarios: [endless-progress]}

  - text: Tell the server when a request is no longer wanted.
    level: should
    links:
      2026-07-28: basic/patterns/cancellation
    tests:
      - {rule: http-cancel, scenarios: [cancel-by-caller]}

  - text: On stdio, cancel with notifications/cancelled.
    level: must
    links:
      2026-07-28: basic/transports/stdio#cancellation
    tests:
      - {rule: stdio-cancel, scenarios: [cancel-by-caller]}

  - text: Cancel only the client's own requests, and only while they seem to be in progress.
    level: must
    links:
      2025-11-25: basic/utilities/cancellation#behavior-requirements
      2026-07-28: basic/patterns/cancellation#behavior-requirements
    tests:
      - {rule: cancel-own-pending, scenarios: [cancel-after-reply]}

  - text: Never cancel initialize.
    level: must
    links:
      2025-11-25: basic/utilities/cancellation#behavior-requirements
    tests:
      - {rule: no-cancel-initialize, scenarios: [initialize-unanswered]}

  - text: Stop work on a request that the server has cancelled, and send no response.
    level: should
    links:
      2025-11-25: basic/utilities/cancellation#behavior-requirements
    tests:
      - {rule: no-reply-when-cancelled, scenarios: [elicitation-cancelled]}

  - text: Ignore a response that comes after the cancellation.
    level: should
    links:
      2025-11-25: basic/utilities/cancellation#behavior-requirements
      2026-07-28: basic/patterns/cancellation#behavior-requirements
    tests:
      - {rule: ignore-late-response, scenarios: [error-after-cancel]}

  - text: Cope when a cancellation and the response cross.
    level: must
    links:
      2025-11-25: basic/utilities/cancellation#timing-considerations
      2026-07-28: basic/patterns/cancellation#timing-considerations
    tests:
      - {rule: cancel-race, scenarios: [reply-after-cancel]}

  - text: Log the reason for a cancellation.
    level: should
    links:
      2025-11-25: basic/utilities/cancellation#implementation-notes
      2026-07-28: basic/patterns/cancellation#implementation-notes
    untested: gap
    note: Such a line would be at the level of debugging, which few harnesses collect.

  - text: Show the user that a cancellation was asked for.
    level: should
    links:
      2025-11-25: basic/utilities/cancellation#implementation-notes
      2026-07-28: basic/patterns/cancellation#implementation-notes
    untested: interface

  - text: Ignore a cancellation that is malformed, or names no request in progress.
    level: should
    links:
      2025-11-25: basic/utilities/cancellation#error-handling
      2026-07-28: basic/patterns/cancellation#error-handling
    tests:
      - {rule: ignore-bad-cancel, scenarios: [server-cancel-malformed, server-cancels-unknown-request]}

  - text: Answer a ping promptly with an empty result.
    level: must
    links:
      2025-11-25: basic/utilities/ping#behavior-requirements
    tests:
      - {rule: answer-ping, scenarios: [server-ping, ping-before-initialized]}

  - text: Ping from time to time, at an interval that can be set.
    level: should
    links:
      2025-11-25: basic/utilities/ping#implementation-considerations
    tests:
      - {rule: keepalive, scenarios: [keepalive-while-idle]}

  - text: Choose timeouts that suit the network, and do not ping too often.
    level: should
    links:
      2025-11-25: basic/utilities/ping#implementation-considerations
    untested: no-measure

  - text: Treat a ping that times out as a failed connection.
    level: should
    links:
      2025-11-25: basic/utilities/ping#error-handling
    tests:
      - {rule: keepalive, scenarios: [keepalive-unanswered]}

  - text: Log a failed ping.
    level: should
    links:
      2025-11-25: basic/utilities/ping#error-handling
    tests:
      - {rule: keepalive, scenarios: [keepalive-unanswered]}
