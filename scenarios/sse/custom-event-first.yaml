title: An event with another name and text for data comes before the reply
description: Some servers and proxies send such events to keep a connection open.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - event: {name: ping, data: still here}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
