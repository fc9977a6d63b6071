title: The server logs a line on stdout for a call, and another for each error that it is sent
description: A client that answers a line that is not JSON with a parse error starts an exchange that has no end.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/issues/938
transports: [stdio]
checks: all
faults:
  - do:
      - send: "INFO handling a call"
      - wait: {for: {json: {/error/code: {absent: false}}}, max: 300ms}
      - reply
  - when: {json: {/error/code: {absent: false}}}
    times: 12
    optional: true
    do:
      - send: "WARN cannot handle this message"
steps:
  - {call: work, timeout: 2s}
recovery: {expect: [intact, reconnected, new-client], rule: recovery}
expect:
  - {wire: {json: {/error/code: {absent: false}}}, count: {max: 1}, rule: unbounded}
