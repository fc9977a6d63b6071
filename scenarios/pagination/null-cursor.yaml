title: The last page has a null cursor
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/nextCursor: null}}
steps:
  - list: prompts
    expect: {outcome: result, items: [greeting], rule: tolerance}
