title: The reply ends with CRLF
description: A server on Windows that writes in text mode does this.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "${reply}\r\n"
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
