title: Listed tools ask for headers that are empty, repeated, of the wrong type or in the wrong place
description: Each tool breaks another of the constraints on x-mcp-header. The items in the finding show which a client overlooks.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: tools/list}
    times: always
    do:
      - reply:
          set:
            /result/tools:
              - {name: empty-name, inputSchema: {type: object, properties: {zone: {type: string, x-mcp-header: ""}}}}
              - {name: name-twice, inputSchema: {type: object, properties: {from: {type: string, x-mcp-header: Zone}, to: {type: string, x-mcp-header: zONE}}}}
              - {name: on-a-number, inputSchema: {type: object, properties: {ratio: {type: number, x-mcp-header: Ratio}}}}
              - {name: on-an-object, inputSchema: {type: object, properties: {place: {type: object, x-mcp-header: Place}}}}
              - {name: under-items, inputSchema: {type: object, properties: {zones: {type: array, items: {type: string, x-mcp-header: Zone}}}}}
              - {name: under-any-of, inputSchema: {type: object, anyOf: [{properties: {zone: {type: string, x-mcp-header: Zone}}}]}}
              - {name: ping, inputSchema: {type: object}}
              - {name: work, inputSchema: {type: object}}
steps:
  - list: tools
    expect: {outcome: result, items: [ping, work], rule: drop-bad-header-tool}
