title: A result has the largest ttlMs that JavaScript can count to
description: A server that means "for ever" may write this. It overflows many date types.
revisions: [2026-07-28]
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 9007199254740991}}
steps:
  - {read: true, timeout: 2s, expect: {outcome: result, rule: valid-message}}
