title: The server process answers and exits at once
description: The reply is still in the pipe when the process ends, and should not be lost to that news, or to a request that the client makes to check it.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply
      - close: clean
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
recovery: {expect: [reconnected, new-client], rule: recovery}
