title: The response stream sends comments and never the reply
description: A deadline that is only a read timeout never passes while bytes keep coming.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - repeat:
          times: 60
          every: 200ms
          do:
            - raw: ": still here\n\n"
      - wait: forever
steps:
  - call: work
    timeout: 1s
    expect: {outcome: timeout, within: 10s, rule: request-timeout}
