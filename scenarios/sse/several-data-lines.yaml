title: The reply is spread over several data lines
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: |-
          {
            "jsonrpc": "2.0",
            "id": ${id},
            "result": {"resultType": "complete", "content": [{"type": "text", "text": "joined"}]}
          }
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: joined}, rule: sse-framing}
