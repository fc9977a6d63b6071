title: The reply has a result and a null error
description: A serializer that writes every field does this, and so did JSON-RPC 1.0. A client may take the result or refuse it, but has no reason to wait for the deadline.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/error: null}}
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: prompt-failure}
