title: A JSON body stops halfway and the connection stays open
description: The deadline has to cover the body as well as the head.
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: application/json}}
      - raw: '{"jsonrpc":"2.0","id":${id},"result":'
      - wait: forever
steps:
  - call: work
    timeout: 1s
    expect: {outcome: timeout, rule: request-timeout}
