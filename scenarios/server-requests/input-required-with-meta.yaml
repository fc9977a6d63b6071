title: An input_required result carries _meta
description: Servers are told to name themselves there in every result. A client that tells results apart by their fields may take this one for the tool's.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1097
transports: [http]
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
faults:
  - as: question
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            requestState: round-1
            _meta: {io.modelcontextprotocol/serverInfo: {name: example, version: 1.0.0}}
steps:
  - {call: work, expect: {outcome: result, rule: mrtr-retry}}
expect:
  - {wire: {tool: work, json: {/params/requestState: round-1}}, after: question, rule: mrtr-retry}
