title: The server refuses with -32022 and supports only a future version
description: With no version in common, the specification asks the client to report an error. It also says not to try initialize, which cannot help, but with no MUST or SHOULD.
revisions: [2026-07-28]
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
          error: {code: -32022, message: Unsupported protocol version, data: {supported: ["2099-01-01"], requested: "2026-07-28"}}
  - when: {method: server/discover}
    transports: [http]
    times: 20
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: *refusal
steps:
  - {connect: true, expect: {outcome: error, rule: version-retry}}
expect:
  - {wire: {method: initialize}, count: 0, rule: no-needless-fallback}
