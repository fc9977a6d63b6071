title: The server answers initialize with revision 2025-06-18
description: A client may refuse it. One that accepts it has to name that revision from then on.
revisions: [2025-11-25]
transports: [http]
checks: all
requires: {method: notifications/initialized, as: revision 2025-06-18}
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/protocolVersion: "2025-06-18"}}
expect:
  - {wire: {tool: work}, each: {headers: {MCP-Protocol-Version: "2025-06-18"}}, rule: negotiated-header}
