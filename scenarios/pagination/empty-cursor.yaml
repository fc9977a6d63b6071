title: The cursor for the second page is an empty string
description: Revision 2026-07-28 says outright that this is not the end of the list. The older one does not say.
transports: [http]
checks: all
faults:
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/nextCursor: ""}}
  - when: {method: prompts/list}
    optional: true
    do:
      - reply: {set: {/result/prompts: [{name: farewell}]}}
steps:
  - list: prompts
    pages: all
    expect:
      - {revisions: [2025-11-25], outcome: result, rule: tolerance}
      - {revisions: [2026-07-28], outcome: result, items: [greeting, farewell], rule: empty-cursor}
