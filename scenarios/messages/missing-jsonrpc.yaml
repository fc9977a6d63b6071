title: The reply has no jsonrpc member
description: A client may take such a reply or refuse it. The question is whether the next call still works.
references:
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
faults:
  - do:
      - reply: {unset: [/jsonrpc]}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [result, error, timeout], rule: bad-envelope}
