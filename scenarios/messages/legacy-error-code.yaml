title: The server's error has the code -32001
description: Some SDKs have used that code for their own timeout, and some servers for a lost session. It now means nothing.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32001, message: The printer is out of paper}}
steps:
  - call: work
    expect:
      - {outcome: error, rule: opaque-error-codes}
      - {message: {contains: out of paper}, rule: error-visible}
