title: An older server ignores the probe
description: The client has to give up on the probe while there is still time to connect.
transports: [stdio]
revisions: [2025-11-25]
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - wait: forever
steps:
  - {connect: true, expect: {outcome: result, rule: probe-fallback}}
