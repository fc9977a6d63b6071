title: A task needs a form to be filled in, which the server sends once it is asked for the result
transports: [http]
revisions: [2025-11-25]
checks: all
client: {elicitation: accept}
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
      - send: {jsonrpc: "2.0", id: "${id}", result: {<<: *task, status: input_required}}
  - when: {method: tasks/result}
    optional: true
    do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params:
            message: Please confirm
            requestedSchema: {type: object, properties: {answer: {type: string}}}
            _meta: &related {io.modelcontextprotocol/related-task: {taskId: task-1}}
      - wait: {for: answer, max: 2s}
      - send: {jsonrpc: "2.0", id: "${id}", result: {content: [{type: text, text: finished}], _meta: *related}}
steps:
  - list: tools
  - {task: report, timeout: 3s, expect: {result: {/content/0/text: finished}, rule: task-input}}
expect:
  - wire: {kind: response, json: {/id: 9001}}
    count: {min: 0}
    each: {json: {/result/_meta/io.modelcontextprotocol~1related-task/taskId: task-1}}
    rule: task-related
