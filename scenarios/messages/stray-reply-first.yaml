title: A reply to an unknown id comes before the real one
faults:
  - do:
      - reply: {set: {/id: 987654, /result/content/0/text: meant for another request}}
      - reply
steps:
  - call: work
    timeout: 1s
    expect: {outcome: result, rule: unmatched-id}
