title: An older server ignores the probe
description: The specification describes a fallback after a reasonable time, but with no MUST or SHOULD and no number. This scenario allows 15 seconds for the whole of connecting.
references:
  - https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/stdio#backward-compatibility
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - wait: forever
steps:
  - {connect: true, expect: {outcome: result, rule: legacy-detection}}
