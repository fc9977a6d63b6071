title: An older server refuses the probe with HTTP 422 and a line of text
description: The transport's page speaks only of 400. The compatibility matrix has a client fall back on any status in the 400s.
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 422, headers: {Content-Type: text/plain}}
      - raw: The first message has to be initialize
steps:
  - {connect: true, expect: {outcome: result, rule: legacy-detection}}
