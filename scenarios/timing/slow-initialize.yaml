title: The server takes 300ms to answer initialize
description: A client that does not wait for the answer sends its next request into the gap.
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - wait: 300ms
      - reply
steps:
  - {connect: true, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
