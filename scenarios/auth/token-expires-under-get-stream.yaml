title: The token dies while the standalone stream is open, and the server closes the stream
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1152
transports: [http]
revisions: [2025-11-25]
checks: all
server: {get-stream: true}
client: {auth: oauth}
requires: get-stream
faults:
  - as: expiry
    when: {resume: false, headers: {Mcp-Session-Id: session-1}}
    do:
      - event: {id: event-1, retry: "100", data: ""}
      - wait: {for: {ended: work}}
      - expire-token
steps:
  - wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}}
  - call: work
expect:
  - {wire: {resume: true}, after: {endpoint: token, form: {grant_type: refresh_token}}, rule: token-refresh}
  - {wire: {endpoint: authorization}, count: 1, rule: token-refresh}
