title: A call is never answered
description: On HTTP the server sends not even a response head.
references:
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
checks: all
faults:
  - do:
      - wait: forever
steps:
  - call: work
    timeout: 1s
    expect: {outcome: timeout, rule: request-timeout}
