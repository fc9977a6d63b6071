title: The server asks for 2.5 seconds before a reconnect, and then the connection breaks
description: The specification demands the wait where the server closes the connection on purpose. The HTML Standard has it after a network error too.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1572
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - as: cut
    do:
      - event: {id: event-1, retry: "2500", data: ""}
      - close: drop
expect:
  - {wire: {resume: true}, after: cut, min-gap: 2400ms, rule: lasting-retry-delay}
