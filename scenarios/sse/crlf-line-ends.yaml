title: The event stream ends its lines with CRLF
transports: [http]
faults:
  - do:
      - raw: "event: message\r\ndata: ${reply}\r\n\r\n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: sse-framing}
