title: The DELETE that ends the session gets HTTP 405
description: The specification lets a server refuse it.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: delete
faults:
  - when: {verb: DELETE}
    do:
      - http: {status: 405}
steps:
  - call: work
  - {close: true, expect: {outcome: result, rule: prompt-close}}
