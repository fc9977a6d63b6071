title: The structured content is null
description: In 2026-07-28 it may be any JSON value, so null differs from none.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1295
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - reply: {set: {/result/structuredContent: null}}
steps:
  - call: work
    expect:
      - {outcome: result, rule: valid-message}
      - {result: {/structuredContent: {absent: false}}, rule: content-verbatim}
