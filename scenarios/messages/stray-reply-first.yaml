title: A reply to an unknown id comes before the real one
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/id: 987654, /result/content/0/text: meant for another request}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: unmatched-id}
