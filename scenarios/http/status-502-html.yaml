title: A call gets a gateway's HTML page with HTTP 502
description: The application needs the status to tell a gateway's failure from the tool's.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 502, headers: {Content-Type: text/html}}
      - raw: <html><body><h1>The upstream did not answer</h1></body></html>
steps:
  - call: work
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 502, rule: error-visible}
