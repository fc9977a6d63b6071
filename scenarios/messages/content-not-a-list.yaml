title: The tool's content is a string instead of a list
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/content: just text}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, timeout], rule: bad-result-shape}
      - {outcome: [result, error], rule: prompt-failure}
