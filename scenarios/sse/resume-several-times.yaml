title: The server closes the stream four times, each after a new event id
description: This is polling, as the specification describes it. A limit on failed reconnects should not count these.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-0, retry: "50", data: ""}
  - when: {resume: true}
    times: 3
    do:
      - event: {id: "event-${n}", retry: "50", data: ""}
steps:
  - call: work
    expect: {outcome: result, rule: sse-reconnect}
expect:
  - {wire: {resume: true, headers: {Last-Event-ID: event-0}}, count: 1, rule: sse-last-event-id}
