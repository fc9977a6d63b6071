title: One of two calls in flight is cancelled
checks: all
faults:
  - when: {step: bystander}
    do:
      - wait: {for: {ended: unwanted}}
      - reply
  - when: {step: unwanted}
    do:
      - wait: forever
steps:
  - {call: work, as: bystander, background: true, expect: {outcome: result, rule: call-isolation}}
  - {call: work, as: unwanted, background: true}
  - cancel: unwanted
  - await: unwanted
    expect: {outcome: cancelled, rule: prompt-failure}
expect:
  - {wire: {method: notifications/cancelled, step: bystander}, count: 0, rule: call-isolation}
