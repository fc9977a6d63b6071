title: A tool's outputSchema changes after it was called, and the application lists the tools again
description: A client that keeps the validator from the first call refuses a result that fits the new schema.
transports: [http]
checks: all
faults:
  - when: {method: tools/list, step: new-list}
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [kelvin]}}}
  - when: {method: tools/list, step: old-list}
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [celsius]}}}
  - when: {tool: work, step: old}
    do:
      - reply: {set: {/result/structuredContent: {celsius: 20}}}
  - when: {tool: work, step: new}
    do:
      - reply: {set: {/result/structuredContent: {kelvin: 293}}}
steps:
  - {list: tools, as: old-list}
  - {call: work, as: old, expect: {outcome: result, rule: valid-message}}
  - {list: tools, as: new-list}
  - {call: work, as: new, expect: {outcome: result, rule: fresh-data}}
