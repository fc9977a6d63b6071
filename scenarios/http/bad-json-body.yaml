title: A call gets HTTP 200 with a JSON body that does not parse
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2005
transports: [http]
checks: all
server: {replies: json}
faults:
  - do:
      - send: '{"jsonrpc":"2.0","id":${id},"result":'
steps:
  - call: work
    timeout: 2s
    expect: {outcome: error, rule: bad-http-reply}
