title: The application asks for the second page of a list while the first is fresh
description: A cache that overlooks the cursor answers with the first page.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: tools/list, json: {/params/cursor: {absent: true}}}
    times: always
    do:
      - reply: {set: {/result/ttlMs: 600000, /result/nextCursor: page-2}}
  - when: {method: tools/list, json: {/params/cursor: page-2}}
    times: always
    optional: true
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: complete, ttlMs: 600000, cacheScope: private, tools: [{name: second, inputSchema: {type: object}}]}
steps:
  - list: tools
  - {page: page-2, expect: {outcome: result, result: {/tools/0/name: second}, rule: whole-list}}
