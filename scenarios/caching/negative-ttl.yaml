title: A result has a negative ttlMs
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: -1, /result/contents/0/text: "version ${n}"}}
steps:
  - {read: true, expect: {outcome: result, rule: bad-ttl}}
  - {read: true, as: again, expect: {result: {/contents/0/text: version 2}, rule: bad-ttl}}
