title: The tool's content is an empty list
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/content: []}}
steps:
  - call: work
    expect: {outcome: result, rule: valid-message}
