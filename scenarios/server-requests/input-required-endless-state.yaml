title: Every retry gets another input_required that has only a requestState
description: No user is asked, so nobody is there to end the loop.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - times: 120
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: input_required, requestState: "round-${n}"}}
steps:
  - {call: work, timeout: 8s, expect: {outcome: error, rule: unbounded}}
