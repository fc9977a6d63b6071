title: The reply's event has no name, and no space after the colon
transports: [http]
revisions: [2025-11-25]
faults:
  - do:
      - raw: "data:${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
