title: The only reply has an id that the client never used
description: On HTTP it comes on the call's own stream, which tempts a client to take it all the same.
faults:
  - do:
      - reply: {set: {/id: 987654}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [error, timeout, hang], rule: own-reply}
