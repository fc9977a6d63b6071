title: The event stream ends its lines with a lone CR
description: The event stream format allows CR, LF and CRLF alike. A comment follows, so that no parser has to wait for a possible LF.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event: message\rdata: ${reply}\r\r: done\r"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
