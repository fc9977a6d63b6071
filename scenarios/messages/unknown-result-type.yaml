title: The result has a resultType that no one has defined
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - reply: {set: {/result/resultType: deferred}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [error, timeout, hang], rule: unknown-result-type}
