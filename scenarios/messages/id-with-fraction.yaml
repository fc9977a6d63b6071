title: The reply's id is the request's number, written with a fraction of zero
description: A server that keeps every JSON number as a float writes 2 as 2.0.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1346
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: '{"jsonrpc":"2.0","id":${id}.0,"result":{"content":[]}}'
steps:
  - {call: work, timeout: 2s, expect: {outcome: result, rule: tolerance}}
