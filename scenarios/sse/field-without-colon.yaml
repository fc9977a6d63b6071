title: The reply's event has a line with no colon
description: The format reads such a line as a field with an empty value.
transports: [http]
revisions: [2025-11-25]
faults:
  - do:
      - raw: "event\ndata: ${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
