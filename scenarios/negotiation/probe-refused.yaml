title: An older server refuses the probe in the usual way
description: That is -32601 on stdio and an empty 400 on HTTP.
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
steps:
  - connect: true
    expect: &falls-back
      - {transports: [stdio], outcome: result, rule: legacy-detection}
      - {transports: [http], outcome: result, rule: probe-fallback}
  - {call: work, expect: *falls-back}
  - {call: work, expect: *falls-back}
expect:
  - {wire: {method: server/discover}, after: {tool: work}, count: 0, rule: cache-era}
  # An older server that checks the header on initialize would refuse the fallback too.
  - {transports: [http], wire: {method: initialize, headers: {MCP-Protocol-Version: "2026-07-28"}}, count: 0, rule: legacy-detection}
