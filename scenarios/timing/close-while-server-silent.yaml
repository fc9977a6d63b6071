title: The client closes after the server has stopped answering the call, the cancellation and the DELETE
description: The specification sets no limit on closing. This scenario allows eight and a half seconds. The call is cancelled and not left to time out, because an agent framework would then send further requests, which cancel-unanswered tests.
references:
  - https://github.com/modelcontextprotocol/go-sdk/issues/1189
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - wait: forever
  - when: {method: notifications/cancelled}
    optional: true
    do:
      - wait: forever
  - when: {verb: DELETE}
    optional: true
    do:
      - wait: {for: {ended: close}, max: 10s}
      - reply
steps:
  - {call: work, background: true}
  - cancel: work
  - wait: {for: cancel, max: 1s}
  - close: true
    timeout: 8500ms
    expect: {outcome: [result, error], rule: prompt-close}
