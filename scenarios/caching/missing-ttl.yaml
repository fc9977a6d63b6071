title: A result has no ttlMs
description: A client should assume 0, but the specification expects the case only of older servers, so refusing it here is a difference and no more.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    do:
      - reply: {unset: [/result/ttlMs]}
steps:
  - {read: true, expect: {outcome: result, rule: tolerance}}
