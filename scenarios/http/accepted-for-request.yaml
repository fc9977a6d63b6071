title: A call gets HTTP 202, which is only for notifications
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 202, headers: {Content-Length: "0"}}
steps:
  - call: work
    timeout: 2s
    expect: {outcome: error, rule: bad-http-reply}
