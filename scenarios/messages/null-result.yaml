title: The result is null
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result: null}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, timeout], rule: bad-result-shape}
      - {outcome: [result, error], rule: prompt-failure}
