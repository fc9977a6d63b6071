title: A single page of tools has one valid and one invalid x-mcp-header
description: >-
  The rules for these annotations are judged on an SDK's own way to list every tool. This shows what an application gets
  when it asks for one page, which an SDK may hand over raw.
transports: [http]
revisions: [2026-07-28]
server:
  tools:
    - {name: lookup, inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: Region}}}}
faults:
  - when: {method: tools/list}
    do:
      - reply:
          set:
            /result/tools/-: {name: broken, inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: "My Region"}}}}
steps:
  - {list: tools, expect: {items: [lookup, ping, work], rule: same-by-page}}
  - {call: lookup, args: {region: "line1\nline2"}, expect: {outcome: result, rule: same-by-page}}
