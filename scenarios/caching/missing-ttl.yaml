title: A result has no ttlMs
description: The specification expects this only of older servers, but its advice to assume 0 has no such condition.
revisions: [2026-07-28]
faults:
  - when: {method: resources/read}
    times: 2
    do:
      - reply: {unset: [/result/ttlMs], set: {/result/contents/0/text: "version ${n}"}}
steps:
  - {read: true, timeout: 2s, expect: {outcome: result, rule: bad-ttl}}
