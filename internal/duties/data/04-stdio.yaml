title: Transports and stdio
duties:
  - text: Encode messages in UTF-8.
    level: must
    links:
      2025-11-25: basic/transports
      2026-07-28: basic/transports#messages
    tests:
      - {rule: utf8-messages, scenarios: [arguments-not-ascii]}

  - text: Support stdio where that is possible.
    level: should
    links:
      2025-11-25: basic/transports
    tests:
      - {rule: stdio-framing, scenarios: [split-writes, merged-writes]}

  - text: Put each message on one line.
    level: must
    links:
      2025-11-25: basic/transports#stdio
      2026-07-28: basic/transports/stdio
    tests:
      - {rule: valid-stdin-only, standing: true}
      - {rule: utf8-messages, scenarios: [arguments-not-ascii]}

  - text: Write nothing but valid messages to the server's stdin.
    level: must
    links:
      2025-11-25: basic/transports#stdio
      2026-07-28: basic/transports/stdio
    tests:
      - {rule: valid-stdin-only, standing: true}
      - {rule: valid-stdin-only, scenarios: [stdout-banner]}

  - text: Do not take output on stderr for a failure.
    level: should
    links:
      2025-11-25: basic/transports#stdio
      2026-07-28: basic/transports/stdio
    tests:
      - {rule: stderr-not-error, scenarios: [stderr-output]}

  - text: Write no response to a stdio server.
    level: must
    links:
      2026-07-28: basic/transports/stdio#sending-messages
    tests:
      - {rule: no-client-responses, scenarios: [forbidden-ping, garbage-before-reply]}

  - text: To shut a server down, close its stdin, wait, and only then end it by force.
    level: should
    links:
      2025-11-25: basic/lifecycle#shutdown
      2026-07-28: basic/transports/stdio#shutdown
    tests:
      - {rule: stdio-shutdown, scenarios: [shutdown-order, ignores-sigterm]}

  - text: Start a server again that has exited unexpectedly.
    level: should
    links:
      2026-07-28: basic/transports/stdio#unexpected-termination
    tests:
      - {rule: restart-server, scenarios: [exit-during-call]}

  - text: In a custom transport, keep the protocol's messages and their order.
    level: must
    links:
      2025-11-25: basic/transports#custom-transports
      2026-07-28: basic/transports#custom-transports
    untested: host
    note: A custom transport is the application's own, and no common server speaks it.

  - text: Document a custom transport.
    level: should
    links:
      2025-11-25: basic/transports#custom-transports
      2026-07-28: basic/transports#custom-transports
    untested: documentation

  - text: Frame a custom transport over a byte stream as stdio is framed.
    level: should
    links:
      2026-07-28: basic/transports#custom-transports
    untested: host
    note: A custom transport is the application's own, and no common server speaks it.
