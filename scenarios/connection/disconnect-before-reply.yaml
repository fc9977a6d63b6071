title: The HTTP connection is closed before any reply
description: A proxy or a dying worker does this to one request. The server is still there for the next one.
references:
  - https://github.com/modelcontextprotocol/python-sdk/issues/3522
  - https://github.com/anilloutombam/mcp-failure-lab/tree/main/docs/compatibility
transports: [http]
checks: all
faults:
  - do:
      - close: drop
steps:
  - call: work
    timeout: 2s
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: prompt-failure}
      - {revisions: [2026-07-28], outcome: [error, result], rule: prompt-failure}
expect:
  - {revisions: [2025-11-25], wire: {tool: work}, count: 1, rule: silent-retry}
recovery: {expect: [intact, reconnected], rule: recovery}
