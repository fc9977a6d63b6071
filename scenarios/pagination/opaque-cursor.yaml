title: The cursor has spaces, escapes and characters that a URL would encode
transports: [http]
checks: all
faults:
  - when: {method: prompts/list}
    as: first-page
    do:
      - reply: {set: {/result/nextCursor: &cursor ' {"page": 2.0}+/=%20é '}}
  - when: {method: prompts/list}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, prompts: [{name: farewell}], ttlMs: 0, cacheScope: private}}
steps:
  - list: prompts
    pages: all
    expect: {outcome: result, items: [greeting, farewell], rule: whole-list}
expect:
  - {wire: {method: prompts/list}, after: first-page, count: {min: 0}, each: {json: {/params/cursor: *cursor}}, rule: opaque-cursor}
