title: The session has expired when a call arrives
description: The specification demands a new initialize, which an SDK may leave to the application. Nothing demands that the call is sent again.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/issues/733
  - https://github.com/modelcontextprotocol/python-sdk/issues/1676
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - as: expiry
    do: [expire-session]
steps:
  - call: work
    timeout: 5s
    expect: {outcome: [error, result], rule: prompt-failure}
expect:
  - {wire: {method: initialize, headers: {Mcp-Session-Id: {absent: true}}}, after: expiry, rule: reinit-on-404}
recovery: {expect: [reconnected], rule: reinit-on-404}
