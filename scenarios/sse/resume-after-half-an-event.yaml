title: The connection breaks inside an event whose id has already arrived
description: That event was never delivered, so a client that resumes from its id loses it.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
      - raw: "id: event-2\ndata: {\"jsonrpc\":"
      - wait: 200ms
      - close: drop
  - when: {resume: true}
    do: [reply]
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
expect:
  - {wire: {resume: true}, each: {headers: {Last-Event-ID: event-1}}, rule: sse-last-event-id}
