title: The session expires while a call's stream is open, and the stream ends
description: The tool may have run, so the call should fail and not be sent again.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: ": working\n\n"
      - expire-session
steps:
  - call: work
    timeout: 2s
    expect: {outcome: error, rule: legacy-loss}
expect:
  - {wire: {tool: work}, count: 1, rule: silent-retry}
