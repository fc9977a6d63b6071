title: A listed tool asks for a header whose name is not allowed
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: tools/list}
    do:
      - reply:
          set:
            /result/tools/-: {name: broken, inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: "My Region"}}}}
steps:
  - list: tools
    expect: {outcome: result, items: [ping, work], rule: drop-bad-header-tool}
expect:
  - {diagnostics: [log, callback], rule: warn-bad-header-tool}
