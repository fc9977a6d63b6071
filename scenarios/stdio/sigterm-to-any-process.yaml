title: Every process of the server exits only when its stdin ends
description: A client may start one process just to probe. That one is a server too, and should be ended as any other.
transports: [stdio]
revisions: [2026-07-28]
checks: all
server: {ignore: [sigterm]}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {process: sigterm}, before: {tool: work}, count: 0, rule: stdio-shutdown}
