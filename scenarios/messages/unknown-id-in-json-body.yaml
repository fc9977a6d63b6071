title: The JSON body that answers a POST has another request's id
description: A cache or a proxy that mixes up responses does this.
transports: [http]
revisions: [2025-11-25]
server: {replies: json}
faults:
  - do:
      - reply: {set: {/id: 987654}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [error, timeout, hang], rule: own-reply}
