title: The ttlMs of a list and of a resource are whole numbers written with a fraction of zero
description: A server that keeps every JSON number as a float writes 1000 as 1000.0.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1493
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: tools/list}
    do: &fraction
      - reply: {set: {/result/ttlMs: 1000.0}}
  - when: {method: resources/read}
    do: *fraction
steps:
  - {list: tools, timeout: 3s, expect: {items: [ping, work], rule: tolerance}}
  - {read: true, timeout: 3s, expect: {outcome: result, rule: tolerance}}
