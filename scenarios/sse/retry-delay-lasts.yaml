title: The server asks once for 1.5 seconds before a reconnect, and closes the stream twice
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1519
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "1500", data: ""}
  - when: {resume: true}
    as: second-close
    do:
      - event: {id: event-2, data: ""}
expect:
  - {wire: {resume: true, headers: {Last-Event-ID: event-2}}, after: second-close, min-gap: 1400ms, rule: lasting-retry-delay}
