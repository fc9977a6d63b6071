title: The server refuses the probe with -32022 and offers 2025-11-25
description: Both sides speak that revision, but it opens with initialize, which that error tells a client not to fall back to. Either reading is fair.
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    transports: [stdio]
    times: 20
    do:
      - send: &refusal
          jsonrpc: "2.0"
          id: "${id}"
          error: {code: -32022, message: Unsupported protocol version, data: {supported: ["2025-11-25"], requested: "2026-07-28"}}
  - when: {method: server/discover}
    transports: [http]
    times: 20
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: *refusal
steps:
  - {connect: true, expect: {outcome: [result, error], rule: prompt-failure}}
