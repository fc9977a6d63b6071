title: The token has died when the client ends its session
transports: [http]
revisions: [2025-11-25]
checks: all
client: {auth: oauth}
requires: delete
faults:
  - do: [reply, expire-token]
steps:
  - wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - call: work
  - {close: true, timeout: 8s}
expect:
  # The first of the two has the dead token.
  - {wire: {verb: DELETE}, count: 2, rule: token-refresh}
  - {wire: {endpoint: authorization}, count: 1, rule: token-refresh}
