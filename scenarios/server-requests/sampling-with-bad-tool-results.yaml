title: A sampling request mixes a tool's result with text, or lacks the result of a tool use
transports: [http]
checks: all
client: {sampling: true}
faults:
  - revisions: [2025-11-25]
    do:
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
          params: &mixed
            maxTokens: 10
            messages:
              - *use
              - {role: user, content: [{type: tool_result, toolUseId: use-1, content: []}, {type: text, text: Go on}]}
      - wait: {for: answer, max: 3s}
      - reply
  - revisions: [2026-07-28]
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: input_required, inputRequests: {ask: {method: sampling/createMessage, params: *mixed}}}
steps:
  - call: work
    timeout: 5s
    expect:
      - {revisions: [2025-11-25], outcome: result, rule: call-isolation}
      - {revisions: [2026-07-28], outcome: [result, error], rule: prompt-failure}
expect:
  - {revisions: [2025-11-25], wire: {kind: response, json: {/id: 9001, /error/code: -32602}}, rule: validate-sampling}
  - {revisions: [2025-11-25], wire: {kind: response, json: {/id: 9002, /error/code: -32602}}, rule: validate-sampling}
  - {revisions: [2026-07-28], wire: {json: {/params/inputResponses/ask: {absent: false}}}, count: 0, rule: validate-sampling}
