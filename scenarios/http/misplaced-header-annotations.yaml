title: Listed tools ask for headers that are empty, doubled, of the wrong type, or out of reach
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: tools/list}
    do:
      - reply:
          set:
            /result/tools:
              - {name: doubled, inputSchema: {type: object, properties: {a: {type: string, x-mcp-header: Region}, b: {type: string, x-mcp-header: REGION}}}}
              - {name: empty, inputSchema: {type: object, properties: {a: {type: string, x-mcp-header: ""}}}}
              - {name: in-any-of, inputSchema: {type: object, anyOf: [{properties: {a: {type: string, x-mcp-header: Region}}}]}}
              - {name: in-items, inputSchema: {type: object, properties: {a: {type: array, items: {type: string, x-mcp-header: Region}}}}}
              - {name: on-number, inputSchema: {type: object, properties: {a: {type: number, x-mcp-header: Share}}}}
              - {name: on-object, inputSchema: {type: object, properties: {a: {type: object, x-mcp-header: Place}}}}
              - {name: work, inputSchema: {type: object}}
steps:
  - {list: tools, expect: {outcome: result, items: [work], rule: drop-bad-header-tool}}
