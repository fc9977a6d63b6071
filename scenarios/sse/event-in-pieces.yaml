title: The event arrives thirteen bytes at a time, splitting its characters
references:
  - https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw:
          text: "data: {\"jsonrpc\":\"2.0\",\"id\":${id},\"result\":{\"resultType\":\"complete\",\"content\":[{\"type\":\"text\",\"text\":\"😀😀😀😀😀😀😀😀\"}]}}\n\n"
          split: 13
          every: 10ms
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: 😀😀😀😀😀😀😀😀}, rule: sse-framing}
