title: One tool in the list has no inputSchema
description: A client may keep that tool or drop it. Refusing the whole list costs the application every other tool.
faults:
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/tools/-: {name: shapeless}}}
steps:
  - list: tools
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
