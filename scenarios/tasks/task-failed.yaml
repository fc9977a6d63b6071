title: A task fails, and its result holds the tool's own error
transports: [http]
revisions: [2025-11-25]
checks: all
server:
  tools: [{name: report, execution: {taskSupport: required}}]
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/capabilities/tasks: {requests: {tools: {call: {}}}}}}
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
      - send: {jsonrpc: "2.0", id: "${id}", result: {<<: *task, status: failed}}
  - when: {method: tasks/result}
    optional: true
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            isError: true
            content: [{type: text, text: The date lies in the past}]
            _meta: {io.modelcontextprotocol/related-task: {taskId: task-1}}
steps:
  - list: tools
  - {task: report, timeout: 3s, expect: {outcome: tool-error, rule: error-visible}}
