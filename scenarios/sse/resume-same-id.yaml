title: Every resume repeats the last event, under the same id, and ends
description: A stream that brings nothing new is no progress. A client that counts it as progress never reaches its limit on reconnects.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/742
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do: &same
      - event: {id: event-1, retry: "10", data: {jsonrpc: "2.0", method: notifications/message, params: {level: info, data: working}}}
  - when: {resume: true}
    times: 12
    do: *same
steps:
  - call: work
    timeout: 4s
    expect: {outcome: [error, result], rule: prompt-failure}
expect:
  - {wire: {resume: true}, count: {max: 10}, rule: unbounded}
