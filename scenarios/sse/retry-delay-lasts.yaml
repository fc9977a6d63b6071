title: The server asks once for 2.2 seconds before a reconnect, and closes the stream twice
description: The delay is longer than any that an SDK picks at random for a first reconnect.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1519
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "2200", data: ""}
  - when: {resume: true}
    as: second-close
    do:
      - event: {id: event-2, data: ""}
expect:
  - {wire: {resume: true, headers: {Last-Event-ID: event-2}}, after: second-close, min-gap: 2100ms, rule: lasting-retry-delay}
