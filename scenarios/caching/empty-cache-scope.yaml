title: A list's cacheScope is empty text
description: A server that writes unset fields as their zero value sends this. It breaks the schema, but only in a hint.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1281
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/cacheScope: ""}}
steps:
  - {list: tools, timeout: 3s, expect: {items: [ping, work], rule: tolerance}}
