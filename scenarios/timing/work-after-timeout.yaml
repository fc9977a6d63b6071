title: A call times out, and the client is watched for a while
description: >
  In 2025-11-25 its stream has ended with an event id, and the delay before a reconnect outlasts the deadline. No one is
  left to read what a resumption or a second request would bring.
transports: [http]
checks: all
settle: 1500ms
faults:
  - revisions: [2025-11-25]
    do:
      - event: {id: e1, retry: 1500, data: ""}
      - close
  - revisions: [2026-07-28]
    do:
      - raw: ": working\n\n"
      - wait: forever
steps:
  - {call: work, timeout: 500ms}
  - {call: ping, as: next}
expect:
  - {wire: {tool: work}, after: {step: next}, count: 0, rule: nothing-after-end}
  - {revisions: [2025-11-25], wire: {resume: true}, after: {step: next}, count: 0, rule: nothing-after-end}
