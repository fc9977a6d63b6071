title: A server that declared tasks has one tool that forbids them, and one that says nothing
transports: [http]
revisions: [2025-11-25]
checks: all
server:
  tools: [{name: report, execution: {taskSupport: forbidden}}]
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/capabilities/tasks: {list: {}, cancel: {}, requests: {tools: {call: {}}}}}}
steps:
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - {call: report, expect: {outcome: result, rule: valid-message}}
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {json: {/params/task: {absent: false}}}, count: 0, rule: task-negotiation}
