title: A message that is not JSON comes before the reply
faults:
  - do:
      - send: "{this is not JSON"
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: garbage}
expect:
  - {revisions: [2026-07-28], wire: {kind: response}, count: 0, rule: no-client-responses}
