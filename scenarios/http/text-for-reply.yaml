title: A call gets HTTP 200 with an HTML page
description: A captive portal or a catch-all route does this.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2005
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: text/html}}
      - raw: <html><body>Please sign in</body></html>
steps:
  - call: work
    timeout: 2s
    expect: {outcome: error, rule: bad-http-reply}
