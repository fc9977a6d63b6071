title: A tool's outputSchema changes between the list and the call
description: The server announces the change, and its result fits the new schema. A client that checks it against the old one refuses it.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [celsius]}}}
  - when: {method: tools/list}
    times: always
    optional: true
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [kelvin]}}}
  - when: {tool: ping}
    do:
      - send: {jsonrpc: "2.0", method: notifications/tools/list_changed}
      - reply
  - do:
      - reply: {set: {/result/structuredContent: {kelvin: 293}}}
steps:
  - list: tools
  - {call: ping, as: announcement}
  - {call: work, expect: {outcome: result, rule: fresh-data}}
