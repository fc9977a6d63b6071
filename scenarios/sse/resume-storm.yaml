title: Every resume gets HTTP 200 and ends with no event
description: A client that counts each of these as a success never reaches its limit on reconnects.
references:
  - https://github.com/modelcontextprotocol/python-sdk/issues/2393
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      # The event has data, so that a client that cannot read an empty one is asked too.
      - event: {id: event-1, retry: "10", data: {jsonrpc: "2.0", method: notifications/message, params: {level: info, data: working}}}
  - when: {resume: true}
    times: 12
    do:
      - http: {status: 200, headers: {Content-Type: text/event-stream}}
steps:
  - call: work
    timeout: 4s
    expect: {outcome: [error, result], rule: prompt-failure}
expect:
  - {wire: {resume: true}, count: {max: 10}, rule: unbounded}
