title: The reply's text holds bytes that are not UTF-8
description: A client may replace the bytes or refuse the message.
revisions: [2025-11-25]
faults:
  - do:
      - reply:
          set: {/result/content/0/text: cafBYTES}
          replace: {BYTES: !!binary 6f8=}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [result, error, timeout], rule: garbage}
