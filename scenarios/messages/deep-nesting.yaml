title: The result is nested 300 levels deep
description: Parsers set their own limits on depth. Passing one should fail the call at once, and cost neither the client nor the process.
checks: all
faults:
  - do:
      - reply:
          set: {/result/structuredContent: {tree: OPEN100 OPEN100 OPEN100 SHUT100 SHUT100 SHUT100}}
          replace:
            '"OPEN100': OPEN100
            'SHUT100"': SHUT100
            OPEN100: OPEN10;OPEN10;OPEN10;OPEN10;OPEN10;OPEN10;OPEN10;OPEN10;OPEN10;OPEN10;
            SHUT100: SHUT10;SHUT10;SHUT10;SHUT10;SHUT10;SHUT10;SHUT10;SHUT10;SHUT10;SHUT10;
            OPEN10;: "[[[[[[[[[["
            SHUT10;: "]]]]]]]]]]"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: prompt-failure}
