title: The reply to the first call has empty text for its id
description: No request has that id. A client that turns ids into numbers reads it as 0, which may be the call's own. That is only lenient here; empty-text-id-beside-call shows what it costs.
transports: [stdio]
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - reply: {set: {/id: ""}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [error, timeout], rule: unmatched-id}
