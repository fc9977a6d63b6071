title: The connection is closed before a JSON body has its declared length
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: application/json, Content-Length: "500"}}
      - raw: '{"jsonrpc":"2.0","id":${id},"result":'
      - close: drop
steps:
  - call: work
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: prompt-failure}
      - {revisions: [2026-07-28], outcome: [error, result], rule: prompt-failure}
