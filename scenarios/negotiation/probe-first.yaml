title: A client of 2026-07-28 meets a server process that it knows nothing about
description: An older server might run a tool call that came first, under the wrong revision's rules.
transports: [stdio]
revisions: [2026-07-28]
checks: all
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {method: server/discover}, before: {tool: work}, rule: probe-first}
