title: The last page has a null cursor
faults:
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/nextCursor: null}}
steps:
  - list: prompts
    timeout: 2s
    expect: {outcome: result, items: [greeting], rule: tolerance}
