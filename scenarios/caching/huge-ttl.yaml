title: A result has the largest ttlMs that JavaScript can count to
description: A server that means "for ever" may write this. It overflows many date types.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 9007199254740991}}
steps:
  - {read: true, expect: {outcome: result, rule: valid-message}}
