title: The reply is good JSON with no Content-Type
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 200}
      - reply
steps:
  - call: work
    expect: {outcome: [result, error], rule: bad-http-reply}
