title: The connection is lost in the middle of the reply to initialize
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    transports: [http]
    do:
      - raw: 'data: {"jsonrpc":'
      - close: drop
  - when: {method: initialize}
    transports: [stdio]
    do:
      - raw: '{"jsonrpc":'
      - close: drop
steps:
  - connect: true
    timeout: 5s
    expect: {outcome: [error, result], rule: prompt-failure}
