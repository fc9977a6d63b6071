title: A later response names another session id
description: Only the response to initialize assigns the id, and the client has to send that one from then on.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: application/json, Mcp-Session-Id: another-session}}
      - reply
steps:
  - call: work
    expect: {outcome: [result, error], rule: prompt-failure}
