title: A message that is not JSON comes before the reply
checks: all
faults:
  - do:
      - send: "{this is not JSON"
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: garbage}
expect:
  - {revisions: [2026-07-28], transports: [stdio], wire: {kind: response}, count: 0, rule: no-client-responses}
  - {revisions: [2026-07-28], transports: [http], wire: {kind: response}, count: 0, rule: no-posted-responses}
