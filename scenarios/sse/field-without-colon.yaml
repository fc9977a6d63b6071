title: The reply's event has a line with no colon
description: The format reads such a line as a field with an empty value.
transports: [http]
faults:
  - do:
      - raw: "event\ndata: ${reply}\n\n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: sse-framing}
