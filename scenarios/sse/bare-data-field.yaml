title: The reply's event has no name, and no space after the colon
transports: [http]
faults:
  - do:
      - raw: "data:${reply}\n\n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: sse-framing}
