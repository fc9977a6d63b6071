title: The connection breaks after an event id, and the server has the reply ready for a GET
description: The specification asks for a reconnect when the server closes the stream. After a network failure it is the client's choice.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
      - wait: 200ms
      - close: drop
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
