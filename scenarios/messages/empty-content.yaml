title: The tool's content is an empty list
faults:
  - do:
      - reply: {set: {/result/content: []}}
steps:
  - call: work
    expect: {outcome: result, rule: valid-message}
