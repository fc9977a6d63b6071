title: A new call is made while one that timed out is still unanswered
description: If the new call takes the old id, the old reply will answer it.
transports: [stdio]
checks: all
faults:
  - do:
      - wait: forever
steps:
  - {call: work, as: abandoned, timeout: 1s}
  - {call: work, as: next, expect: {outcome: result, rule: recovery}}
expect:
  - {wire: {tool: work}, distinct: /id, rule: fresh-request-id}
