title: The server asks for sampling as a task, from a client that declared no tasks
transports: [http]
revisions: [2025-11-25]
checks: all
client: {sampling: true}
requires:
  method: initialize
  json: {/params/capabilities/tasks: {absent: true}}
  as: sampling without tasks
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: sampling/createMessage
          params: {task: {ttl: 60000}, messages: [{role: user, content: {type: text, text: Hello}}], maxTokens: 10}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /result/model: scripted}}, rule: ignore-task-request}
