title: The event stream opens with a byte order mark
description: The format allows one, and some platforms' text writers add it. A parser that keeps it misreads the first field's name.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "\uFEFFdata: ${reply}\n\n"
steps:
  - call: work
    expect: {outcome: result, rule: sse-framing}
