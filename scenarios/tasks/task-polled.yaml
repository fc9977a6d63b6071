title: A task finishes at the second poll, and the server sends no notification of it
description: The server asks for a longer pause between polls than any SDK makes by default.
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
            task: &task {taskId: task-1, status: working, createdAt: "2026-01-01T00:00:00Z", lastUpdatedAt: "2026-01-01T00:00:00Z", ttl: null, pollInterval: 1300}
  - when: {method: tasks/get}
    optional: true
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: *task}
  - when: {method: tasks/get}
    optional: true
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", result: {<<: *task, status: completed}}
  - when: {method: tasks/result}
    optional: true
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {content: [{type: text, text: finished}], _meta: {io.modelcontextprotocol/related-task: {taskId: task-1}}}
steps:
  - list: tools
  - {task: report, timeout: 5s, expect: {result: {/content/0/text: finished}, rule: task-polling}}
expect:
  - {wire: {method: tasks/get}, count: {min: 0}, min-gap: 1300ms, rule: task-poll-interval}
  - {wire: {method: tasks/get, json: &related {/params/_meta/io.modelcontextprotocol~1related-task: {absent: false}}}, count: 0, rule: task-id-only}
  - {wire: {method: tasks/result, json: *related}, count: 0, rule: task-id-only}
