# Client bugs of the TypeScript SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/732
  title: A standalone stream that breaks before any event id is never opened again
  kind: resumption
  faulty: 1.12.0
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: get-stream-cut
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/786
  title: An image of several megabytes overflows the stack in the check of its Base64
  kind: schema
  faulty: 1.12.0
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: large-image
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/981
  title: An icon whose sizes are a list fails the whole reply
  kind: schema
  faulty: 1.18.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: icons
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1012
  title: One outputSchema that does not compile fails the whole list of tools
  kind: schema
  faulty: 1.23.1
  sound: 1.12.0
  transport: http
  revision: 2025-11-25
  scenario: one-invalid-schema
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1135
  title: A tool's schemas lose $defs, so a list with a local $ref fails
  kind: schema
  faulty: 1.22.0
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: declared-2020-12
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1129
  title: A call's stream that breaks after an event id is no longer resumed
  kind: resumption
  faulty: 1.22.0
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: resume-after-cut
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1129
  title: A standalone stream that the server closes cleanly is never opened again
  kind: resumption
  faulty: 1.22.0
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: get-stream-closed
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1173
  title: The body of a refused GET is never read or closed, so its connection stays in use
  kind: http-status
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: get-refusal-held-open
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1184
  title: An event with empty data is reported as a JSON parse error
  kind: framing
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: priming-event
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1178
  title: The error for a failed POST has no field with its HTTP status
  kind: http-status
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  missed: The status is in the error's text, which a status expectation accepts as it does a field.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1200
  title: Close sends SIGTERM without first ending the server's stdin
  kind: shutdown
  faulty: 1.23.1
  sound: 1.30.0
  transport: stdio
  revision: 2025-11-25
  scenario: shutdown-order
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1200
  title: A server that ignores SIGTERM outlives the client
  kind: shutdown
  faulty: 1.23.1
  sound: 1.30.0
  transport: stdio
  revision: 2025-11-25
  scenario: ignores-sigterm
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1191
  title: A stream that has delivered its result is resumed
  kind: resumption
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: resume-after-result
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1216
  title: A limit of 0 on reconnects means no limit
  kind: resumption
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: no-retries-allowed
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/954
  title: The annotations of a content block are dropped
  kind: schema
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: content-annotations
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1214
  title: The body of the response to a notification is never read or closed, so its connection stays in use
  kind: http-status
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: accepted-held-open
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1407
  title: An answer to sampling with tools is checked against the schema without tools
  kind: server-request
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  missed: The harness answers sampling with text, never with a tool use.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1462
  title: The timers of calls in flight keep running after the connection has closed
  kind: timeout
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  missed: The leftover timer only keeps the process alive, and the harness outlives its clients.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1575
  title: A resource's size is dropped
  kind: schema
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: resource-link-fields
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1811
  title: The extensions among a server's capabilities are dropped
  kind: negotiation
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  missed: The harness does not report the server's capabilities.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2239
  title: A line that never ends is buffered without limit
  kind: framing
  faulty: 1.23.1
  sound: 1.30.0
  transport: stdio
  revision: 2025-11-25
  scenario: endless-line
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2444
  title: A content type with capitals is refused
  kind: headers
  faulty: 1.23.1
  sound: 1.30.0
  transport: http
  revision: 2025-11-25
  scenario: content-type-case
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1386
  title: A list is requested from a server that did not declare that capability
  kind: negotiation
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: list-undeclared
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1612
  title: A property whose schema is true fails the whole list of tools
  kind: schema
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: boolean-schema
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1591
  title: A client that reconnects to its session stops sending the version header
  kind: session
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  missed: The harness never connects a client again with the id of its earlier session.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1735
  title: The application's handlers are not told to stop when the connection closes
  kind: shutdown
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  missed: The harness does not report whether a handler was told to stop.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1762
  title: A line on stdout that is not JSON is reported as an error
  kind: framing
  faulty: 1.30.0
  sound: 2.6.0
  transport: stdio
  revision: 2025-11-25
  missed: The catalogue accepts a report of such a line as well as silence.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1790
  title: A call that has returned is still cancelled when its signal fires
  kind: cancellation
  faulty: 1.30.0
  sound: 2.6.0
  transport: stdio
  revision: 2025-11-25
  scenario: cancel-after-reply
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1390
  title: A stream that has delivered an error reply is resumed
  kind: resumption
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: resume-after-error-reply
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1768
  title: A form's schema loses the keywords that the SDK does not know
  kind: server-request
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: form-extra-keywords
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1655
  title: The application's Accept header is overwritten
  kind: headers
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: own-accept-header
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2286
  title: An outputSchema that names no dialect is read as draft-07
  kind: schema
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: default-dialect
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2456
  title: A result with structured content and no content is refused
  kind: message
  faulty: 2.0.0-beta.2
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: structured-content-only
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2469
  title: A session id in any response replaces the one from initialize
  kind: session
  faulty: 1.30.0
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: session-id-changes
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2514
  title: A stdio server that exits on the probe cannot be connected to
  kind: negotiation
  faulty: 2.0.0-beta.2
  sound: 2.6.0
  transport: stdio
  revision: 2025-11-25
  scenario: probe-ends-server
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2514
  title: The process that is started for the probe gets SIGTERM before its stdin has ended
  kind: shutdown
  faulty: 2.6.0
  sound: 2.0.0-beta.2
  transport: stdio
  revision: 2026-07-28
  missed: sigterm-to-any-process shows it, but the beta from before the bug cannot connect in this revision.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2534
  title: A tool whose outputSchema declares draft-07 cannot be called
  kind: schema
  faulty: 2.0.0-beta.2
  sound: 2.6.0
  transport: http
  revision: 2025-11-25
  scenario: declared-draft-07
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2564
  title: A probe that gets HTTP 401 is taken for a sign of an older server
  kind: negotiation
  faulty: 2.0.0-beta.2
  sound: 2.6.0
  transport: http
  revision: 2026-07-28
  scenario: probe-401
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2564
  title: A probe that gets an HTTP 5xx is taken for a sign of an older server
  kind: negotiation
  faulty: 2.0.0-beta.2
  sound: 2.6.0
  transport: http
  revision: 2026-07-28
  scenario: probe-503
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/typescript-sdk/pull/945
  title: A 401 after a good login starts another refresh, without end
  kind: authorization
  faulty: 1.18.2
  sound: 1.19.1
  transport: http
  revision: 2025-11-25
  scenario: endless-401-on-connect
  batch: 3
  caught-before: false
