title: The reply is bare JSON under the content type of an event stream
transports: [http]
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: text/event-stream}}
      - raw: "${reply}\n\n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: bad-http-reply}
