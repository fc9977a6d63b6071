title: An older server refuses the probe in the usual way
description: That is -32601 on stdio and an empty 400 on HTTP.
revisions: [2025-11-25]
client: {mode: auto}
requires: discover
steps:
  - {connect: true, expect: {outcome: result, rule: probe-fallback}}
  - {call: work, expect: {outcome: result, rule: probe-fallback}}
  - {call: work, expect: {outcome: result, rule: probe-fallback}}
expect:
  - {wire: {method: server/discover}, after: {tool: work}, count: 0, rule: cache-era}
