title: The server asks for the client's roots before it answers the call
checks: all
client: {roots: true}
faults:
  - revisions: [2025-11-25]
    do:
      - send: {jsonrpc: "2.0", id: 9001, method: roots/list}
      - wait: {for: answer, max: 3s}
      - reply
  - revisions: [2026-07-28]
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {resultType: input_required, inputRequests: {where: {method: roots/list}}}}
steps:
  - call: work
    expect:
      - {revisions: [2025-11-25], outcome: result, rule: valid-message}
      - {revisions: [2026-07-28], outcome: result, rule: mrtr-retry}
expect:
  - wire: {kind: response, json: {/id: 9001, /result/roots/0/uri: "file:///workspace"}}
    revisions: [2025-11-25]
    rule: valid-message
  - wire: {tool: work, json: {/params/inputResponses: {absent: false}}}
    revisions: [2026-07-28]
    count: {min: 0}
    each: {json: {/params/inputResponses/where/roots/0/uri: "file:///workspace"}}
    rule: mrtr-inputs
