title: The server offers tools in a sampling request to a client that did not declare them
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
          params: &sampling
            messages: [{role: user, content: {type: text, text: How warm is it}}]
            maxTokens: 10
            tools: [{name: weather, inputSchema: {type: object}}]
            toolChoice: {mode: required}
      - wait: {for: answer, max: 3s}
      - reply
  - revisions: [2026-07-28]
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: input_required, inputRequests: {ask: {method: sampling/createMessage, params: *sampling}}}
steps:
  - {call: work, timeout: 5s, expect: {outcome: [result, error], rule: prompt-failure}}
expect:
  - {revisions: [2025-11-25], wire: {kind: response, json: {/id: 9001, /error: {absent: false}}}, rule: undeclared-sampling-tools}
  - {revisions: [2026-07-28], wire: {json: {/params/inputResponses/ask: {absent: false}}}, count: 0, rule: undeclared-sampling-tools}
