title: An event has its name and a comment between its data lines
description: Only a blank line ends an event, so its fields may come in any order.
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
  - https://github.com/modelcontextprotocol/go-sdk/pull/734
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: |+
          data: {"jsonrpc": "2.0",
          event: message
          data: "id": ${id},
          : still the same event
          data: "result": {"content": [{"type": "text", "text": "joined"}]}}

steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, result: {/content/0/text: joined}, rule: sse-framing}
