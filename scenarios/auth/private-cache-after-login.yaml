title: A private result is cached, and then the user logs in again
description: The second login may be another account's.
transports: [http]
revisions: [2026-07-28]
checks: all
client: {auth: oauth}
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 600000, /result/cacheScope: private}}
  - do: revoke-token
steps:
  - read
  - call: work
  - {read: true, as: again}
expect:
  - {wire: {method: resources/read}, count: 2, rule: private-cache}
