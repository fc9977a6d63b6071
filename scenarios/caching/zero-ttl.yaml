title: A resource with a ttlMs of 0 changes between two reads
revisions: [2026-07-28]
faults:
  - when: {method: resources/read}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: 0, /result/contents/0/text: "version ${n}"}}
steps:
  - read
  - {read: true, as: again, expect: {result: {/contents/0/text: version 2}, rule: ttl-expiry}}
