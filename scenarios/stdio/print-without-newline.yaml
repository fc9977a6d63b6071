title: Text with no newline runs into the start of the reply
description: A stray print does this. The reply is lost, but the next line is clean.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "Loading... "
      - reply
steps:
  - call: work
    timeout: 1s
  - {call: work, as: next, timeout: 2s, expect: {outcome: result, rule: garbage}}
