title: Log messages carry an object and a list as their data
description: The schema allows any JSON value there.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: error, data: {disk: /dev/sda, free: 0}}}
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: error, data: [disk, full]}}
      - reply
steps:
  - {call: work, timeout: 3s, expect: {outcome: result, rule: valid-message}}
expect:
  - {notifications: notifications/message, count: 2, rule: delivery}
