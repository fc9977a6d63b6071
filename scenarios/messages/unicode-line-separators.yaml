title: The reply's text holds raw Unicode line separators
description: JSON allows U+2028, U+2029 and U+0085 unescaped. None of them ends a line on stdio or in an event stream.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/content/0/text: "one\u2028two\u2029three\u0085four"}}
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: "one\u2028two\u2029three\u0085four"}, rule: valid-message}
