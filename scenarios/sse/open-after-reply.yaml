title: The stream stays open after the reply
description: A server should end it, but the caller has no reason to wait for that.
transports: [http]
faults:
  - do:
      - reply
      - wait: forever
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
