title: The reply's text holds an escape for half a surrogate pair
description: A JavaScript server that shortens a string in the middle of an emoji sends this. JSON's grammar allows it, but it is no Unicode text.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply:
          set: {/result/content/0/text: cut HALF}
          replace: {HALF: '\ud83d'}
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: prompt-failure}
