title: The only reply has an id that the client never used
description: On HTTP it comes on the call's own stream. A client that takes it all the same is lenient, and its caller gets the right result. The scenarios unknown-id-beside-call and reply-on-another-stream show whether a caller can get a wrong one.
checks: all
faults:
  - do:
      - reply: {set: {/id: 987654}}
steps:
  - call: work
    timeout: 1s
    expect:
      - {outcome: [error, timeout], rule: unmatched-id}
      - {transports: [http], outcome: [result, error], rule: prompt-failure}
