title: The event stream ends right after the lone CR that completes the reply
description: A parser that holds a CR back, in case an LF follows, has to let it go when the stream ends.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "data: ${reply}\r\r"
steps:
  - {call: work, timeout: 2s, expect: {outcome: result, rule: sse-framing}}
