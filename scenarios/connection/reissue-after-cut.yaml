title: The response stream breaks in a revision that cannot resume it
description: The changelog of 2026-07-28 tells clients to send the request again under a new id. An SDK may leave that to the application.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - do:
      - raw: 'data: {"jsonrpc":'
      - close: drop
steps:
  - call: work
    timeout: 2s
    expect:
      - {outcome: [error, result], rule: prompt-failure}
      - {outcome: result, rule: reissue-lost-request}
expect:
  - {wire: {tool: work}, distinct: /id, rule: fresh-request-id}
