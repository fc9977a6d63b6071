title: The reply's text holds bytes that are not UTF-8
description: A client may replace the bytes or fail the call. One that drops the message leaves its caller waiting.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply:
          set: {/result/content/0/text: cafBYTES}
          replace: {BYTES: !!binary 6f8=}
steps:
  - call: work
    timeout: 2s
    expect: {outcome: [result, error], rule: prompt-failure}
