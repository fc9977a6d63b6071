title: The server answers initialize with revision 2025-03-26, which has no version header
description: A client may leave the header out. One that names another revision there is refused by strict servers.
references:
  - https://github.com/modelcontextprotocol/java-sdk/commit/e6045f72
transports: [http]
revisions: [2025-11-25]
checks: all
requires: {method: notifications/initialized, as: revision 2025-03-26}
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/protocolVersion: "2025-03-26"}}
expect:
  - wire: {headers: {Mcp-Session-Id: session-1, MCP-Protocol-Version: {absent: false}}}
    count: {min: 0}
    each: {headers: {MCP-Protocol-Version: "2025-03-26"}}
    rule: negotiated-header
