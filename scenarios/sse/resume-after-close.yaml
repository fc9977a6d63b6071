title: The server closes the stream after an event id, and has the reply ready for a GET
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
steps:
  - call: work
    expect: {outcome: result, rule: sse-reconnect}
expect:
  - wire: {resume: true}
    count: {min: 0}
    each: {headers: {Mcp-Session-Id: session-1}}
    rule: send-session-id
  - wire: {resume: true}
    count: {min: 0}
    each: {headers: {MCP-Protocol-Version: {absent: false}}}
    rule: version-header
  - {wire: {tool: work}, count: 1, rule: silent-retry}
