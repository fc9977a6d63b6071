title: The reply holds a bare NaN
description: Python's json module writes this by default, and it is not JSON.
faults:
  - do:
      - reply:
          set: {/result/structuredContent: {mean: PLACEHOLDER}}
          replace: {'"PLACEHOLDER"': NaN}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [result, error, timeout], rule: garbage}
