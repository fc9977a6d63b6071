title: The server reads what a client with handlers for forms and sampling declares
description: A server may ask only for what was declared. In 2026-07-28 it remembers nothing, so every request has to say it again.
checks: all
client: {elicitation: accept, sampling: true}
steps:
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - {call: work, expect: {outcome: result, rule: valid-message}}
  - {read: true, expect: {outcome: result, rule: valid-message}}
  - {prompt: true, expect: {outcome: result, rule: valid-message}}
expect:
  - wire: {method: initialize}
    revisions: [2025-11-25]
    each: {json: {/params/capabilities/elicitation: {absent: false}, /params/capabilities/sampling: {absent: false}}}
    rule: declare-capabilities
  - wire: {kind: request}
    revisions: [2026-07-28]
    each:
      json:
        /params/_meta/io.modelcontextprotocol~1clientCapabilities/elicitation: {absent: false}
        /params/_meta/io.modelcontextprotocol~1clientCapabilities/sampling: {absent: false}
    rule: declare-capabilities
  - wire: {kind: request}
    revisions: [2026-07-28]
    each: {json: {/params/_meta/io.modelcontextprotocol~1clientInfo/name: {absent: false}}}
    rule: client-info
