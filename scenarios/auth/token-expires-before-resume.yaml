title: The token dies during a call whose stream then has to be resumed
transports: [http]
revisions: [2025-11-25]
checks: all
client: {auth: oauth}
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "100", data: ""}
      - expire-token
steps:
  - wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}
  - {call: work, timeout: 4s, expect: {outcome: result, rule: token-refresh}}
