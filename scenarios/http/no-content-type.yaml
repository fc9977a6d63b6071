title: The reply is good JSON with no Content-Type
transports: [http]
faults:
  - do:
      - http: {status: 200}
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: bad-http-reply}
