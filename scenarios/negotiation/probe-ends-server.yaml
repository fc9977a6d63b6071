title: An older server process exits when it reads the probe
description: Some servers treat any first message but initialize as fatal. Only a second process can reach them.
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - close: drop
steps:
  - {connect: true, expect: {outcome: result, rule: legacy-detection}}
