title: A call is answered with a task, though the client did not declare that extension
description: Read as an ordinary result, the task would look like a tool that returned nothing.
transports: [http]
revisions: [2026-07-28]
checks: all
requires:
  tool: work
  json: {/params/_meta/io.modelcontextprotocol~1clientCapabilities/extensions/io.modelcontextprotocol~1tasks: {absent: true}}
  as: calls without the tasks extension
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result: {resultType: task, taskId: task-1, status: working, createdAt: "2026-01-01T00:00:00Z", lastUpdatedAt: "2026-01-01T00:00:00Z", ttlMs: 60000}
steps:
  - {call: work, timeout: 3s, expect: {outcome: error, rule: unknown-result-type}}
