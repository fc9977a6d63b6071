title: The reply arrives thirteen bytes at a time, splitting its characters
transports: [stdio]
checks: all
faults:
  - do:
      - raw:
          text: "{\"jsonrpc\":\"2.0\",\"id\":${id},\"result\":{\"resultType\":\"complete\",\"content\":[{\"type\":\"text\",\"text\":\"😀😀😀😀😀😀😀😀\"}]}}\n"
          split: 13
          every: 10ms
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: 😀😀😀😀😀😀😀😀}, rule: stdio-framing}
