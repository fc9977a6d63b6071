title: The reply is 17 MiB long
description: No limit is specified, so a client may refuse it. It should then say so, and stay usable.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {pad: 17MiB}
steps:
  - call: work
    timeout: 2m
    expect: {outcome: [result, error], rule: unbounded}
