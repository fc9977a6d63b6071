title: The server announces the end of an elicitation that never began
transports: [http]
revisions: [2025-11-25]
checks: all
client: {elicitation: accept}
faults:
  - do:
      - send: {jsonrpc: "2.0", method: notifications/elicitation/complete, params: {elicitationId: "never asked/0"}}
      - reply
steps:
  - {call: work, expect: {outcome: result, rule: ignore-unknown-elicitation}}
  - {call: work, expect: {outcome: result, rule: ignore-unknown-elicitation}}
