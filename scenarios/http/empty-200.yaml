title: A call gets HTTP 200 with an empty JSON body
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: application/json, Content-Length: "0"}}
steps:
  - call: work
    expect: {outcome: error, rule: bad-http-reply}
