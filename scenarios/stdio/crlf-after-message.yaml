title: The reply ends with CRLF
description: A server on Windows that writes in text mode does this.
transports: [stdio]
faults:
  - do:
      - raw: "${reply}\r\n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
