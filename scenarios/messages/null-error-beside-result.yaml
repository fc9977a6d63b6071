title: The reply has a result and a null error
description: A serializer that writes every field does this, and so did JSON-RPC 1.0.
revisions: [2025-11-25]
faults:
  - do:
      - reply: {set: {/error: null}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [result, error, timeout], rule: bad-envelope}
