title: The server's first message starts with a byte order mark
description: JSON forbids the sender to add one, and lets the receiver ignore it. Some platforms' text writers add it by default, and a client that keeps it loses the first reply of such a server.
transports: [stdio]
checks: all
faults:
  - when: {kind: request}
    do:
      - raw: "\uFEFF${reply}\n"
steps:
  - {connect: true, timeout: 4s, expect: {outcome: result, rule: tolerance}}
