title: The reply's event has a line with no colon
description: The format reads such a line as a field with an empty value.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "event\ndata: ${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
