title: The stream ends after the reply's data line, with no blank line
description: The format discards such an event. A client may take it all the same, or fail the call.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event: message\ndata: ${reply}\n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: prompt-failure}
