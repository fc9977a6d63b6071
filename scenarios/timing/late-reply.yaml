title: The reply comes after the call has timed out
description: The next call must get its own reply. A client that has closed its HTTP stream never sees the late one.
references:
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
checks: all
faults:
  - do:
      - wait: {for: {ended: work}}
      - reply
steps:
  - call: work
    timeout: 1s
    expect: {outcome: timeout, rule: request-timeout}
  - call: work
    as: next
    expect: {outcome: result, rule: recovery}
