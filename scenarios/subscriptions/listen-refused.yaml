title: The request to listen gets an error
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32603, message: Too many subscriptions}}
steps:
  - {listen: true, expect: {outcome: error, message: {contains: Too many subscriptions}, rule: error-visible}}
