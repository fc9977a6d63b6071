title: The client sends a ping while half of an earlier reply is in its buffer
description: A reader that is interrupted to write must not lose the bytes that it already has.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - when: {step: first}
    do:
      - raw: '{"jsonrpc":"2.0","id":${id},'
  - when: {step: second}
    do:
      - raw: |
          "result":{"resultType":"complete","content":[]}}
      - reply
steps:
  - {call: work, as: first, background: true, expect: {outcome: result, rule: stdio-framing}}
  - wait: 200ms
  - {ping: true, as: second, expect: {outcome: result, rule: stdio-framing}}
