title: A tool's outputSchema changes after a call, and the application lists again
description: A client that keeps what it compiled for the first call refuses the second result.
transports: [http]
checks: all
requires: {method: tools/list, step: again, as: a second list}
faults:
  - when: {step: again}
    as: new-list
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [kelvin]}}}
  - when: {method: tools/list}
    after: new-list
    times: always
    optional: true
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [kelvin]}}}
  - when: {method: tools/list}
    times: always
    do:
      - reply: {set: {/result/tools/1/outputSchema: {type: object, required: [celsius]}}}
  - when: {step: first, tool: work}
    do:
      - reply: {set: {/result/structuredContent: {celsius: 20}}}
  - when: {step: second, tool: work}
    do:
      - reply: {set: {/result/structuredContent: {kelvin: 293}}}
steps:
  - list: tools
  - {call: work, as: first, expect: {outcome: result, rule: valid-message}}
  - {list: tools, as: again}
  - {call: work, as: second, expect: {outcome: result, rule: fresh-data}}
