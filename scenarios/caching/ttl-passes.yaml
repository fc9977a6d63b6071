title: A resource is read again after its ttlMs has passed
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: 100, /result/contents/0/text: "version ${n}"}}
steps:
  - read
  - wait: 300ms
  - {read: true, as: again, expect: {result: {/contents/0/text: version 2}, rule: ttl-expiry}}
