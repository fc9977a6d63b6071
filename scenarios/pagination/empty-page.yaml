title: The first page is empty and has a cursor
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/prompts: [], /result/nextCursor: page-2}}
  - when: {method: prompts/list}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, prompts: [{name: farewell}], ttlMs: 0, cacheScope: private}}
steps:
  - list: prompts
    pages: all
    expect: {outcome: result, items: [farewell], rule: whole-list}
