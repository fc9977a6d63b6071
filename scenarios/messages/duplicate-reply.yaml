title: The reply is sent twice
references:
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
checks: all
faults:
  - do: [reply, reply]
steps:
  - call: work
    expect: {outcome: result, rule: duplicate-response}
