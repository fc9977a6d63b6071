title: A page's cursor leads back to the same page
description: The server breaks the loop after a hundred rounds.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: prompts/list}
    times: 100
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: complete, prompts: [{name: greeting}], nextCursor: again, ttlMs: 0, cacheScope: private}
  - when: {method: prompts/list}
    optional: true
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, prompts: [], ttlMs: 0, cacheScope: private}}
steps:
  - {list: prompts, pages: all, timeout: 30s, expect: {outcome: [result, error], rule: unbounded}}
expect:
  - {wire: {method: prompts/list}, count: {max: 99}, rule: unbounded}
