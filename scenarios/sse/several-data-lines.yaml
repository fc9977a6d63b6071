title: The reply is spread over several data lines
transports: [http]
faults:
  - do:
      - send: |-
          {
            "jsonrpc": "2.0",
            "id": ${id},
            "result": {"resultType": "complete", "content": [{"type": "text", "text": "joined"}]}
          }
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, result: {/content/0/text: joined}, rule: sse-framing}
