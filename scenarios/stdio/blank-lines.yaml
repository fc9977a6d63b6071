title: Blank lines come before the reply
transports: [stdio]
faults:
  - do:
      - raw: "\n\n"
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
