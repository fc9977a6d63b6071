title: The first page of a list stays fresh, and the second is stale at once
description: A client that keeps the whole list for as long as its first page allows misses the change.
transports: [http]
revisions: [2026-07-28]
checks: all
server: {page-size: 1}
faults:
  - when: {method: tools/list, json: {/params/cursor: {absent: true}}}
    times: always
    do:
      - reply: {set: {/result/ttlMs: 600000}}
  - when: {method: tools/list}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: 0, /result/tools/0/name: "version-${n}"}}
steps:
  - {list: tools, pages: all}
  - {list: tools, pages: all, as: again, expect: {items: [ping, version-2], rule: ttl-expiry}}
