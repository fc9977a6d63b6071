title: The event arrives one byte at a time, splitting its characters
transports: [http]
revisions: [2025-11-25]
faults:
  - do:
      - raw:
          text: "data: {\"jsonrpc\":\"2.0\",\"id\":${id},\"result\":{\"resultType\":\"complete\",\"content\":[{\"type\":\"text\",\"text\":\"é世😀\"}]}}\n\n"
          split: 1
          every: 1ms
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: é世😀}, rule: sse-framing}
