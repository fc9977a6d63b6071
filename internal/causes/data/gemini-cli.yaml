# Model-labelled causes in Gemini CLI, beside those that it inherits. causes.go describes the keys.
- id: any-error-disconnects
  title: A failure of the optional standalone stream at the start takes all of the server's tools away
  releases: ">= 0.72.0"
  why: Any error of the transport marks the server as disconnected, and the listing of its tools then refuses to run.
  source: packages/core/src/tools/mcp-client.ts
  cells: [get-bad-request, garbage-on-get-stream]
  harms: [lost-reply]
- id: split-line-end
  title: A reply is lost when a CRLF in its event is split between two reads
  releases: ">= 0.72.0"
  why: The bundled event parser takes a CR at the end of one read, and the LF in the next, for two line ends.
  source: eventsource-parser, in the bundle
  cells: [crlf-split-across-writes]
  harms: [lost-reply]
  rules: [sse-framing]
- id: session-never-deleted
  title: Every run leaves its session open on the server
  releases: ">= 0.72.0"
  why: Nothing calls the transport's terminateSession.
  source: packages/core/src/tools/mcp-client.ts
  cells: [control http, delete-on-close, get-bad-request, garbage-on-get-stream, boolean-schema 2025-11-25, one-bad-item]
  harms: [leak]
  rules: [delete-session]
- id: no-version-header
  title: No request carries the MCP-Protocol-Version header
  releases: ">= 0.72.0"
  why: The SDK's transport is wrapped in McpComplianceTransport, which does not pass setProtocolVersion on.
  source: McpComplianceTransport, in the bundle
  cells: [control http, redirect-307 2025-11-25, session-id-on-every-request, resume-after-close, older-version http, older-version-on-get]
  rules: [version-header, negotiated-header]
- id: older-schema-dialect
  title: A valid result is refused when its schema uses JSON Schema 2020-12 without saying so
  releases: ">= 0.72.0"
  why: Output schemas go to the bundled SDK's Ajv, which reads them as draft 7.
  source: packages/core/src/tools/mcp-client.ts
  cells: [default-dialect 2025-11-25]
  rules: [default-dialect]
- id: first-page-only
  title: Only the first page of a server's tools reaches the model
  releases: ">= 0.72.0"
  why: discoverTools lists once, and does not look at the cursor.
  source: packages/core/src/tools/mcp-client.ts
  cells: [one-item-a-page 2025-11-25]
  rules: [missing-cursor]
  remedy:
    text: Have the server list all its tools on one page.
- id: boolean-schema-refused
  title: One property whose schema is true or false takes all of the server's tools away
  releases: ">= 0.72.0"
  why: The bundled SDK accepts only an object as a property's schema, and refuses the whole list of tools.
  source: ToolSchema, in the bundle
  cells: [boolean-schema 2025-11-25]
  harms: [lost-reply]
- id: initialize-cancelled
  title: An initialize that times out is cancelled, which the protocol forbids
  releases: ">= 0.72.0"
  why: The bundled SDK sends notifications/cancelled for every request that times out, whatever its method.
  source: Protocol.request, in the bundle
  cells: [initialize-unanswered stdio, bom-before-message 2025-11-25]
  rules: [no-cancel-initialize]
