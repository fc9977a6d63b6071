title: A call gets HTTP 413 from a proxy
description: A status in the 400s that is about this one request should not end the connection.
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 413, headers: {Content-Type: text/plain}}
      - raw: The body is too large
steps:
  - call: work
    expect: {outcome: error, rule: http-failure}
