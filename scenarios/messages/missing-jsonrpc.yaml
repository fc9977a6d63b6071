title: The reply has no jsonrpc member
description: A client may take such a reply or refuse it. The reply names the call, so there is no reason to wait for the deadline.
references:
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
checks: all
faults:
  - do:
      - reply: {unset: [/jsonrpc]}
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: prompt-failure}
