title: A missing resource is reported with the retired code -32002
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: resources/read}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32002, message: Resource not found, data: {uri: "matrix://notes"}}}
steps:
  - read: matrix://notes
    expect:
      - {outcome: error, rule: old-not-found-code}
      - {message: {contains: not found}, rule: error-visible}
