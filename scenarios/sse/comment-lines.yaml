title: Comment lines come before and inside the reply's event
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
checks: all
faults:
  - do:
      - raw: ":\n\n: keep-alive\n\nevent: message\n: inside\ndata: ${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
