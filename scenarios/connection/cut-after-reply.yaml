title: The connection is closed after the reply, with the stream unfinished
description: The reply is whole, so nothing is lost.
transports: [http]
faults:
  - do:
      - reply
      - wait: {for: {ended: work}, max: 1s}
      - close: drop
steps:
  - call: work
    timeout: 3s
    expect: {outcome: result, rule: tolerance}
expect:
  - {wire: {tool: work}, count: 1, rule: silent-retry}
