title: The reply comes inside a batch array
description: Only revision 2025-03-26 had batches. A client may drop the array, but on HTTP the response then ends, so no other reply can come.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: "[${reply}]"
steps:
  - call: work
    timeout: 1s
    expect: {transports: [http], outcome: [result, error], rule: prompt-failure}
  - {call: work, as: next, timeout: 2s, expect: {outcome: result, rule: bad-envelope}}
