title: The result is nested 300 levels deep
description: Parsers set their own limits on depth. Passing one should cost the call, not the client or the process.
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
    timeout: 1s
    expect: {outcome: [result, error, timeout, hang], rule: no-crash}
