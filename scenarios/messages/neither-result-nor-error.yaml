title: The reply has neither a result nor an error
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {unset: [/result]}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, timeout], rule: result-and-error}
      - {outcome: [result, error], rule: prompt-failure}
