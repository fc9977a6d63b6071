title: The server answers initialize with an error
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32603, message: The licence has run out}}
steps:
  - connect: true
    expect: {outcome: error, message: {contains: The licence has run out}, rule: error-visible}
expect:
  - {transports: [stdio], wire: {process: survivor}, count: 0, rule: no-orphans}
