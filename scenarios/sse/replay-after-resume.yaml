title: A resumed stream repeats an event that the client already has
description: The specification leaves it to the server to avoid this. This shows whether the application gets the message twice.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: &log
          id: event-1
          retry: "50"
          data: {jsonrpc: "2.0", method: notifications/message, params: {level: error, data: The card was charged}}
  - when: {resume: true}
    do:
      - event: *log
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
expect:
  - {notifications: notifications/message, count: 1, rule: delivery}
