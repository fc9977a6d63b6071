title: The connection is closed after the reply, with the stream unfinished
description: The reply is whole, so nothing is lost.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply
      - wait: {for: {ended: work}, max: 1s}
      - close: drop
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
expect:
  - {wire: {tool: work}, count: 1, rule: silent-retry}
