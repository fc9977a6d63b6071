title: The reply comes inside a batch array
description: Only revision 2025-03-26 had batches.
revisions: [2025-11-25]
faults:
  - do:
      - send: "[${reply}]"
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [result, error, timeout], rule: bad-envelope}
