title: One sampling request lacks the result of a tool use, and another mixes a result with text
transports: [http]
revisions: [2025-11-25]
checks: all
client: {sampling: true}
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: sampling/createMessage
          params:
            maxTokens: 10
            messages:
              - &use {role: assistant, content: {type: tool_use, id: use-1, name: weather, input: {}}}
              - {role: user, content: {type: text, text: Go on}}
      - send:
          jsonrpc: "2.0"
          id: 9002
          method: sampling/createMessage
          params:
            maxTokens: 10
            messages:
              - *use
              - {role: user, content: [{type: tool_result, toolUseId: use-1, content: []}, {type: text, text: Go on}]}
      - wait: {for: answer, max: 3s}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: call-isolation}}
expect:
  - {wire: {kind: response, json: {/id: 9001, /error/code: -32602}}, rule: validate-sampling}
  - {wire: {kind: response, json: {/id: 9002, /error/code: -32602}}, rule: validate-sampling}
