title: A call reports progress for twelve times its deadline and is never answered
description: The specification names no figure for the last deadline. This scenario takes ten times the one that the caller set.
transports: [http]
checks: all
requires: progress-token
faults:
  - do:
      - repeat:
          times: 60
          every: 200ms
          do:
            - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: "${i}"}}
      - wait: forever
steps:
  - call: work
    progress: true
    timeout: 1s
    expect: {outcome: timeout, within: 10s, rule: max-timeout}
