title: The result is followed by an error for the same request
description: The second reply must not overturn the first. It is sent once the caller has the result.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply
      - wait: {for: {ended: work}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32603, message: The tool failed after all}}
steps:
  - call: work
    expect: {outcome: result, rule: duplicate-response}
