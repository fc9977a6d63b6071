title: The server closes the stream and asks for 2.5 seconds before a reconnect
description: That is longer than the delay that SDKs choose by themselves.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - as: pause
    do:
      - event: {id: event-1, retry: "2500", data: ""}
steps:
  - call: work
expect:
  - {wire: {resume: true}, after: pause, min-gap: 2400ms, rule: sse-retry-delay}
