title: The server process crashes halfway through the reply
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: '{"jsonrpc":"2.0","id":${id},"result":'
      - close: drop
steps:
  - call: work
    expect: {outcome: [error, result], rule: prompt-failure}
recovery: {expect: [reconnected, new-client], rule: recovery}
