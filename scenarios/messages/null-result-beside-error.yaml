title: The reply has an error and a null result
description: A client that looks only for the result member turns a failure into an empty success.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", result: null, error: {code: -32603, message: The tool failed}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, timeout], rule: result-and-error}
      - {outcome: [result, error], rule: prompt-failure}
