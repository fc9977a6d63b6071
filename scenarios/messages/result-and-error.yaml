title: The reply has both a result and an error
description: JSON-RPC forbids the sender to do this, and says nothing to the receiver. One that takes the result hides the error.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/issues/1283
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
checks: all
faults:
  - do:
      - reply: {set: {/error: {code: -32603, message: The tool failed}}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, timeout], rule: result-and-error}
      - {outcome: [result, error], rule: prompt-failure}
