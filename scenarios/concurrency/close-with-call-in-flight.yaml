title: The application closes the client while a call is in flight
description: The caller should be released, and the close should not wait for a reply that may never come.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - wait: forever
steps:
  - {call: work, background: true, timeout: 5s, expect: {outcome: error, rule: prompt-failure}}
  - {close: true, timeout: 3s, expect: {outcome: [result, error], rule: prompt-close}}
