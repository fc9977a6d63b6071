title: A server of 2025-11-25 has its own values under the names that later became cache hints
description: In this revision ttlMs and cacheScope are extra fields like any other, so the limits that 2026-07-28 puts on them do not apply.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/3223
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/ttlMs: -1, /result/cacheScope: session}}
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 60s}}
steps:
  - {list: tools, timeout: 2s, expect: {items: [ping, work], rule: tolerance}}
  - {read: true, timeout: 2s, expect: {outcome: result, rule: tolerance}}
