title: Blank lines come before the reply
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "\n\n"
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
