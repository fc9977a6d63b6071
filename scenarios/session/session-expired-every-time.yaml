title: Every new session has expired by the time of the call
description: A load balancer with no affinity does this. A client that starts over by itself needs a limit.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - times: 20
    do: [expire-session]
steps:
  - call: work
    expect: {outcome: error, rule: unbounded}
recovery: {expect: [reconnected], rule: reinit-on-404}
