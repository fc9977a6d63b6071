title: The server answers the probe, and lists only versions that open with initialize
description: A server does this when its SDK knows 2026-07-28 but is set up to keep sessions.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/3143
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: complete
            supportedVersions: ["2025-11-25", "2025-06-18"]
            capabilities: {tools: {}}
            serverInfo: &server {name: example, version: "1"}
            ttlMs: 0
            cacheScope: private
            _meta: {io.modelcontextprotocol/serverInfo: *server}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: legacy-detection}}
  - {call: work, expect: {outcome: result, rule: legacy-detection}}
