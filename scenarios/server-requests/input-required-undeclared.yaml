title: An input_required result asks for sampling from a client that did not declare it
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - as: question
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests:
              greeting:
                method: sampling/createMessage
                params: {messages: [{role: user, content: {type: text, text: Say hello}}], maxTokens: 10}
steps:
  - {call: work, expect: {outcome: error, rule: refuse-undeclared}}
expect:
  - {wire: {tool: work, json: {/params/inputResponses/greeting: {absent: true}}}, after: question, count: 0, rule: mrtr-inputs}
