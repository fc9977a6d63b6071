title: The reply's event has a retry field that is not a number
description: The format tells parsers to ignore such a field.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event: message\nretry: soon\ndata: ${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
