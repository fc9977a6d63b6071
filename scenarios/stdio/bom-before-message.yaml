title: The server's first message starts with a byte order mark
description: JSON forbids the sender to add one, and lets the receiver ignore it.
transports: [stdio]
faults:
  - when: {kind: request}
    revisions: [2026-07-28]
    do: &marked
      - raw: "\uFEFF${reply}\n"
  - when: {method: initialize}
    revisions: [2025-11-25]
    do: *marked
steps:
  - {connect: true, timeout: 4s, expect: {outcome: [result, error, timeout], rule: garbage}}
