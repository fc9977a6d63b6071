title: Five hundred progress notifications come at once before the reply
description: A bounded queue must not drop the reply, or block on them.
revisions: [2025-11-25]
checks: all
requires: progress-token
faults:
  - do:
      - repeat:
          times: 500
          do:
            - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: "${i}"}}
      - reply
steps:
  - {call: work, progress: true, expect: {outcome: result, rule: tolerance}}
