title: A log message has a level that the protocol does not define
transports: [http]
checks: all
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/message, params: {level: loud, data: Working on it}}
      - reply
steps:
  - {call: work, timeout: 3s, expect: {outcome: result, rule: call-isolation}}
expect:
  - {notifications: {method: notifications/message, json: {/params/level: loud}}, count: 0, rule: validate-log}
