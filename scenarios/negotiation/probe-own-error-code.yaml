title: An older server answers the probe with an error code of its own
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: 0, message: Send initialize first}}
steps:
  - {connect: true, expect: {outcome: result, rule: fallback-any-error}}
