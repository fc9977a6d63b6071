title: Another tool's outputSchema is not a valid schema
description: A client that compiles every schema when it lists loses the good tools too.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: tools/list}
    times: always
    do:
      - reply:
          set:
            /result/tools/-: {name: broken, inputSchema: {type: object}, outputSchema: {type: object, properties: {code: {type: string, pattern: "(["}}}}
steps:
  - {list: tools, expect: {outcome: result, rule: call-isolation}}
  - {call: work, expect: {outcome: result, rule: call-isolation}}
