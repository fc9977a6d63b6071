title: A server of 2026-07-28 leaves resultType out
description: >-
  A client must read a missing resultType as complete, but the specification says so only of older servers.
  Refusing it here is therefore a difference and no more.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - reply: {unset: [/result/resultType]}
steps:
  - call: work
    expect: {outcome: result, rule: absent-result-type}
