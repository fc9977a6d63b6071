title: A log message comes before the result of initialize
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: info, data: Starting up}}
      - reply
steps:
  - {connect: true, expect: {outcome: result, rule: valid-message}}
