title: Another resource is read while the first is still fresh
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 60000, /result/cacheScope: public}}
  - when: {method: resources/read}
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: complete, contents: [{uri: "matrix://notes?page=2", text: the second page}], ttlMs: 0, cacheScope: private}
steps:
  - read
  - {read: "matrix://notes?page=2", as: other, expect: {result: {/contents/0/text: the second page}, rule: cache-key}}
