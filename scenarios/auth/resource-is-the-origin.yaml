title: The metadata that a challenge names has the whole origin as its resource
description: Many servers are set up so. A refresh then has to name the same resource as the login.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/pull/1517
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1084
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s}}
client: {auth: oauth}
faults:
  - when: {path: /.well-known/oauth-protected-resource/mcp}
    times: always
    do:
      - reply: {replace: {'/mcp"': '"'}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
  - wait: 2100ms
  - {call: work, expect: {outcome: result, rule: token-refresh}}
expect:
  - {wire: {endpoint: authorization}, count: {max: 1}, rule: token-refresh}
