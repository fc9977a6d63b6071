title: A CRLF inside an event is split between two writes, among lines that end with LF
description: A parser that takes the two halves for two line ends sees a blank line, and ends the event too early.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":${id},\r"
      - wait: 100ms
      - raw: "\ndata: \"result\":{\"resultType\":\"complete\",\"content\":[]}}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
