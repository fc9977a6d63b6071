title: The HTTP server restarts during a call
description: It comes back on the same port with no memory of any session.
transports: [http]
checks: all
faults:
  - do:
      - restart: {down: 300ms}
steps:
  - call: work
    expect: {outcome: [error, result], rule: prompt-failure}
