title: The reply's event has a field that the format does not define
description: The format tells parsers to ignore such a field.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event: message\ntrace: 4bf92f35\ndata: ${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
