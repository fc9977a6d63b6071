title: The event stream ends its lines with CRLF
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event: message\r\ndata: ${reply}\r\n\r\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
