title: The server answers a call although it was cancelled
description: The reply crosses the cancellation, as it can on any network. The next call's reply is held back so that it comes second.
checks: all
faults:
  - do:
      - wait: {for: {ended: work}}
      - reply
  - when: {step: next}
    do:
      - wait: 200ms
      - reply
steps:
  - {call: work, background: true}
  - cancel: work
  - await: work
    expect: {outcome: cancelled, rule: prompt-failure}
  - call: work
    as: next
    expect: {outcome: result, rule: cancel-race}
