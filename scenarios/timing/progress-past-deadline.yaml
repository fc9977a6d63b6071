title: A call reports progress and is answered after three times its deadline
description: This shows which clients restart the timer on progress by default.
transports: [http]
checks: all
requires: progress-token
faults:
  - do:
      - repeat:
          times: 15
          every: 200ms
          do:
            - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: "${i}"}}
      - reply
steps:
  - call: work
    progress: true
    timeout: 1s
    expect: {outcome: [timeout, result], rule: progress-extends}
