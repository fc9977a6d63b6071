title: The server sends a cancellation with the id of the client's own call, then answers it
description: Each side numbers its own requests, so that id names a request of the server's, and there is none.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: "${id}"}}
      - wait: {for: {ended: work}, max: 500ms}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: ignore-bad-cancel}
