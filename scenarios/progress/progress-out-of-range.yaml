title: Progress is an integer of 310 digits, and then has true for its total
description: No floating-point number holds the first, and the second is not a number. Neither should cost the call its result.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/3219
transports: [stdio]
revisions: [2025-11-25]
checks: all
requires: progress-token
faults:
  - do:
      - send: '{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":${progressToken},"progress":1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000}}'
      - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: 1, total: true}}
      - reply
steps:
  - {call: work, progress: true, timeout: 2s, expect: {outcome: result, rule: bad-progress}}
