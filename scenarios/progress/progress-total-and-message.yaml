title: Progress comes with a message, and with a whole or a fractional total
transports: [stdio]
checks: all
client: {progress-details: true}
requires: progress-token
faults:
  - when: {step: whole}
    do:
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 1, total: 4, message: Reading}}
      - wait: {for: {progress: whole}, max: 3s}
      - reply
  - when: {step: fractional}
    do:
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 2, total: 2.5, message: Writing}}
      - wait: {for: {progress: fractional}, max: 3s}
      - reply
steps:
  - {call: work, as: whole, progress: true, expect: {outcome: result, rule: valid-message}}
  - {call: work, as: fractional, progress: true, expect: {outcome: result, rule: valid-message}}
expect:
  - notifications:
      - {method: notifications/progress, json: {/params/progress: 1, /params/total: 4, /params/message: Reading}}
      - {method: notifications/progress, json: {/params/progress: 2, /params/total: 2.5, /params/message: Writing}}
    rule: delivery
