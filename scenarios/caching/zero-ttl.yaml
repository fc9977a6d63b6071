title: A resource whose ttlMs is 0 is read twice
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: 0, /result/contents/0/text: "version ${n}"}}
steps:
  - read
  - {read: true, as: again, expect: {result: {/contents/0/text: version 2}, rule: ttl-expiry}}
