title: Two listed tools have the same name
description: This shows whether the application sees both, or one of them silently wins.
faults:
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/tools/-: {name: work, description: The other one, inputSchema: {type: object}}}}
steps:
  - {list: tools, expect: {items: [ping, work, work], rule: content-verbatim}}
