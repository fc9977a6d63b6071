title: The response stream is cut in the middle of an event
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/issues/2739
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: 'data: {"jsonrpc":'
      - close: drop
steps:
  - call: work
    timeout: 1s
    expect: {outcome: error, rule: prompt-failure}
expect:
  - {wire: {tool: work}, count: 1, rule: silent-retry}
