title: The first probe fails, and the fallback to initialize is refused with -32022
description: A server of 2026-07-28 that was not ready for the probe does this. The refusal names a version that both sides speak, so a second probe would work.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/3040
transports: [stdio]
revisions: [2026-07-28]
checks: all
client: {mode: auto}
requires: initialize
faults:
  - when: {method: server/discover}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32603, message: Still starting}}
  - when: {method: initialize}
    times: always
    optional: true
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          error: {code: -32022, message: Unsupported protocol version, data: {supported: ["2026-07-28"], requested: "2025-11-25"}}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: tolerance}}
