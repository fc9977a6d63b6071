title: An input_required result has neither a question nor state
description: The call is not complete, so the caller should not get an empty success.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - times: 120
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: input_required}}
steps:
  - {call: work, expect: {outcome: error, rule: bad-result-shape}}
