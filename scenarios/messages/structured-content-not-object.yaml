title: The structured content is a list
description: Revision 2026-07-28 allows any JSON value there.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - reply: {set: {/result/structuredContent: [1, 2, 3]}}
steps:
  - call: work
    expect: {outcome: result, result: {/structuredContent: [1, 2, 3]}, rule: valid-message}
