title: The error has an application's own code, and data that is a list
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: 4711, message: Quota used up, data: [daily, 100]}}
steps:
  - call: work
    expect:
      - {outcome: error, rule: valid-message}
      - {code: 4711, message: {contains: Quota used up}, rule: error-visible}
