title: The tool's result has no content
description: A client may read that as empty content or refuse it, but has no reason to wait for the deadline.
transports: [http]
checks: all
faults:
  - do:
      - reply: {unset: [/result/content]}
steps:
  - call: work
    expect: {outcome: [result, error], rule: prompt-failure}
