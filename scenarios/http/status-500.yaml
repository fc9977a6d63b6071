title: A call gets HTTP 500 with a text body
references:
  - https://github.com/modelcontextprotocol/python-sdk/issues/1010
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 500, headers: {Content-Type: text/plain}}
      - raw: Something went wrong
steps:
  - call: work
    timeout: 2s
    expect: {outcome: error, rule: http-failure}
expect:
  - {wire: {tool: work}, count: 1, rule: silent-retry}
