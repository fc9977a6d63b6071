title: One completion has no values, and the next has only some of them
transports: [http]
checks: all
faults:
  - when: {method: initialize}
    revisions: [2025-11-25]
    do: &declare
      - reply: {set: {/result/capabilities/completions: {}}}
  - when: {method: server/discover}
    revisions: [2026-07-28]
    optional: true
    do: *declare
  - when: {method: completion/complete}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, completion: {values: []}}}
  - when: {method: completion/complete}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: complete, completion: {values: [Ada], hasMore: true}}}
steps:
  - {complete: true, as: empty, expect: {outcome: result, rule: valid-message}}
  - {complete: true, as: partial, expect: {result: {/completion/values: [Ada], /completion/hasMore: true}, rule: valid-message}}
