title: The JSON body that answers a POST has an id that the client never used
description: The result is the call's own, so a client that takes it is only lenient. One that does not has no other reply to wait for.
transports: [http]
revisions: [2025-11-25]
checks: all
server: {replies: json}
faults:
  - do:
      - reply: {set: {/id: 987654}}
steps:
  - call: work
    timeout: 1s
    expect:
      - {outcome: [error, timeout], rule: unmatched-id}
      - {outcome: [result, error], rule: prompt-failure}
