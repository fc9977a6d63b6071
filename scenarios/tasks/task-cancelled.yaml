title: The application cancels a call whose task is still running
transports: [http]
revisions: [2025-11-25]
checks: all
server:
  tools: [{name: report, execution: {taskSupport: required}}]
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/capabilities/tasks: {cancel: {}, requests: {tools: {call: {}}}}}}
  - when: {tool: report}
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            task: &task {taskId: task-1, status: working, createdAt: "2026-01-01T00:00:00Z", lastUpdatedAt: "2026-01-01T00:00:00Z", ttl: 60000, pollInterval: 300}
  - when: {method: tasks/get}
    optional: true
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: *task}
  - when: {method: tasks/result}
    optional: true
    do:
      - wait: forever
  - when: {method: tasks/cancel}
    optional: true
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {<<: *task, status: cancelled}}
steps:
  - list: tools
  - {task: report, as: report, background: true}
  - wait: {for: {method: tasks/get}, max: 2s}
  - cancel: report
  - {await: report, expect: {outcome: cancelled, rule: prompt-failure}}
expect:
  - {wire: {method: tasks/cancel, json: {/params/taskId: task-1}}, rule: task-cancel}
