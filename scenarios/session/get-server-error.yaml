title: The standalone GET gets HTTP 500
description: Calls do not depend on that stream.
transports: [http]
revisions: [2025-11-25]
requires: get-stream
faults:
  - when: {resume: false}
    times: 20
    do:
      - http: {status: 500}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: get-stream}}
  - wait: {for: {resume: false}, max: 3s}
