title: The error's code is a string
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: E_FAILED, message: The tool failed}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, timeout], rule: bad-envelope}
      - {outcome: [result, error], rule: prompt-failure}
