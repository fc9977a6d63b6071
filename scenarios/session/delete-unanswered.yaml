title: The DELETE that ends the session gets no response
description: No limit is specified. A client that has none cannot close while the server is silent.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/1184
transports: [http]
revisions: [2025-11-25]
checks: all
requires: delete
faults:
  - when: {verb: DELETE}
    do:
      - wait: {for: {ended: close}, max: 8s}
      - reply
steps:
  - call: work
  - {close: true, timeout: 7s, expect: {outcome: [result, error], rule: prompt-close}}
