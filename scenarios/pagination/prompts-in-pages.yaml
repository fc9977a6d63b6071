title: The server lists its prompts on two pages
transports: [http]
checks: all
faults:
  - when: {method: prompts/list, json: {/params/cursor: {absent: true}}}
    do:
      - reply: {set: {/result/nextCursor: page-2}}
  - when: {method: prompts/list, json: {/params/cursor: page-2}}
    optional: true
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, ttlMs: 0, cacheScope: private, prompts: [{name: farewell}]}}
steps:
  - {list: prompts, pages: all, expect: {items: [greeting, farewell], rule: missing-cursor}}
