title: A gateway refuses the probe with HTTP 400 and an error in its own JSON format
description: The body has a member named error, but it is no JSON-RPC message, and its code is text.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1799
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 400, headers: {Content-Type: application/json; charset=utf-8}}
      - raw: '{"error":{"code":"unknown_operation","message":"No route for this method","details":[]}}'
steps:
  - {connect: true, expect: {outcome: result, rule: probe-fallback}}
