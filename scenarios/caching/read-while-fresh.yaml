title: A resource is read again while its ttlMs has not passed
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 600000}}
steps: [read, {read: true, as: again}]
expect:
  - {wire: {method: resources/read}, count: 1, rule: ttl-fresh}
