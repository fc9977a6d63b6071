title: Three different pages are linked by the same cursor
description: A server that keeps the position itself may do this. A client that stops at the repeat has only a part of the list.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/issues/2735
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: tools/list}
    times: 2
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: complete, tools: [{name: "tool-${n}", inputSchema: {type: object}}], nextCursor: more, ttlMs: 0, cacheScope: private}
  - when: {method: tools/list}
    optional: true
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: complete, tools: [{name: tool-3, inputSchema: {type: object}}], ttlMs: 0, cacheScope: private}
steps:
  - list: tools
    pages: all
    expect: {outcome: result, items: [tool-1, tool-2, tool-3], rule: whole-list}
