title: The application makes an ordinary call of a tool that runs only as a task
description: The client may run it as a task, or refuse the call.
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
    optional: true
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32601, message: This tool cannot run now}}
steps:
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - {call: report, timeout: 3s, expect: {outcome: error, rule: prompt-failure}}
expect:
  - {wire: {tool: report, json: {/params/task: {absent: true}}}, count: 0, rule: task-required}
