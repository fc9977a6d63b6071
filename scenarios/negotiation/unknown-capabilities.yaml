title: The server declares capabilities that the client does not know
description: The schema says that the set of capabilities is open.
transports: [http]
checks: all
faults:
  - when: {method: initialize}
    revisions: [2025-11-25]
    do: &more
      - reply: {set: {/result/capabilities/com.example~1teleport: {range: 5}, /result/capabilities/tools/batching: true}}
  - when: {method: server/discover}
    revisions: [2026-07-28]
    times: always
    do: *more
steps:
  - {connect: true, expect: {outcome: result, rule: valid-message}}
  - {call: work, expect: {outcome: result, rule: valid-message}}
