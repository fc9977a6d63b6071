title: The server answers a call although it was cancelled
description: The reply crosses the cancellation, as it can on any network.
faults:
  - do:
      - wait: {for: {ended: work}}
      - reply
steps:
  - {call: work, background: true}
  - cancel: work
  - await: work
    expect: {outcome: cancelled, rule: ignore-late-response}
  - call: work
    as: next
    expect: {outcome: result, rule: cancel-race}
