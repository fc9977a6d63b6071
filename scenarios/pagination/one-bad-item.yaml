title: One tool in the list has no inputSchema
description: A client may keep that tool or drop it. Refusing the whole list costs the application every other tool.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/tools/-: {name: shapeless}}}
steps:
  - list: tools
    expect: {outcome: result, rule: tolerance}
