title: Every page has an empty string as its cursor
description: A server whose serializer writes empty strings for missing values does this. It stops after a hundred pages.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1072
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: tools/list}
    times: 100
    do:
      - reply: {set: {/result/nextCursor: ""}}
steps:
  - {list: tools, pages: all, timeout: 30s, expect: {outcome: [result, error], rule: unbounded}}
expect:
  - {wire: {method: tools/list}, count: {max: 99}, rule: unbounded}
