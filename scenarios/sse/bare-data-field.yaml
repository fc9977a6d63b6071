title: The reply's event has no name, and no space after the colon
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "data:${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
