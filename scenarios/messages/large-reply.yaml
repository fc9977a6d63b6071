title: The reply is 2 MiB long
description: No limit is specified. This is the size of a screenshot, and above some readers' default line length.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {pad: 2MiB}
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
