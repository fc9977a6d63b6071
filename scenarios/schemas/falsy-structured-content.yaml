title: A tool with an outputSchema returns null, false, 0 and empty text as its structured content
description: Revision 2026-07-28 allows any JSON value there. A client may mistake one of these for a missing value.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/3346
transports: [http]
revisions: [2026-07-28]
checks: all
server:
  tools:
    - {name: lookup, outputSchema: {type: ["null", boolean, number, string]}}
faults:
  - when: {step: gets-null, tool: lookup}
    do:
      - reply: {set: {/result/structuredContent: null}}
  - when: {step: gets-false, tool: lookup}
    do:
      - reply: {set: {/result/structuredContent: false}}
  - when: {step: gets-zero, tool: lookup}
    do:
      - reply: {set: {/result/structuredContent: 0}}
  - when: {step: gets-empty-text, tool: lookup}
    do:
      - reply: {set: {/result/structuredContent: ""}}
steps:
  - list: tools
  - {call: lookup, as: gets-null, timeout: 2s, expect: {outcome: result, rule: valid-message}}
  - {call: lookup, as: gets-false, timeout: 2s, expect: {outcome: result, rule: valid-message}}
  - {call: lookup, as: gets-zero, timeout: 2s, expect: {outcome: result, rule: valid-message}}
  - {call: lookup, as: gets-empty-text, timeout: 2s, expect: {outcome: result, rule: valid-message}}
