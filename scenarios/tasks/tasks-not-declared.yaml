title: A tool says that it can run as a task, on a server that declared no tasks
transports: [http]
revisions: [2025-11-25]
checks: all
server:
  tools: [{name: report, execution: {taskSupport: optional}}]
steps:
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - {call: report, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {json: {/params/task: {absent: false}}}, count: 0, rule: task-negotiation}
