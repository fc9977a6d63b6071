title: One write holds a whole message and the start of the next
description: A reader must keep what is left over after the last message of a read.
revisions: [2025-11-25]
checks: all
requires: progress-token
faults:
  - transports: [stdio]
    do:
      - raw: |-
          {"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":${progressToken},"progress":1}}
          {"jsonrpc":"2.0","id":${id},
      - wait: &read {for: {progress: work}, max: 1s}
      - raw: &rest |
          "result":{"content":[]}}
  - transports: [http]
    do:
      - raw: |-
          data: {"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":${progressToken},"progress":1}}

          data: {"jsonrpc":"2.0","id":${id},
      - wait: *read
      - raw: *rest
      - raw: "\n"
steps:
  - call: work
    progress: true
    timeout: 4s
    expect:
      - {transports: [stdio], outcome: result, rule: stdio-framing}
      - {transports: [http], outcome: result, rule: sse-framing}
