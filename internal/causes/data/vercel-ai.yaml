# Model-labelled causes in the MCP client of Vercel's AI SDK. causes.go describes the keys.
- id: no-new-session
  title: The client stays dead once its session has expired, or its optional GET got a 404
  releases: ">= 2.0.108"
  why: A 404 clears the session id. No new session is started, so later requests are sent without one.
  source: src/tool/mcp-http-transport.ts
  cells:
    - session-expired
    - session-expired-beside-call
    - session-expired-during-call
    - session-expired-every-time
    - new-session-refused-once
    - restart-during-call 2025-11-25
    - get-not-found
  harms: [dead-client]
  remedy:
    text: Create a new client when the transport calls onSessionExpired.
- id: content-type-case
  title: A reply is lost when its content type has capitals
  releases: ">= 2.0.108"
  why: The header is searched for the two types in lower case only.
  source: src/tool/mcp-http-transport.ts
  cells: [content-type-case]
  harms: [lost-reply]
- id: lone-cr-at-end
  title: A reply is lost when its stream ends right after a carriage return
  releases: ">= 2.0.108"
  why: The event parser holds back a last CR, in case an LF follows it, and is not flushed at the end of the stream.
  source: src/tool/mcp-http-transport.ts
  cells: [lone-cr-at-end]
  harms: [lost-reply]
  rules: [sse-framing]
- id: invalid-reply-dropped
  title: A call waits out its deadline when its reply on stdio is not valid
  releases: ">= 2.0.108"
  why: A line that fails the schema goes to onerror. The request that it names stays pending.
  source: src/tool/mcp-stdio/mcp-stdio-transport.ts
  cells:
    - missing-jsonrpc stdio
    - wrong-jsonrpc-version stdio
    - error-code-not-integer stdio
    - neither-result-nor-error stdio
    - null-error-beside-result stdio
    - null-result stdio
    - null-result-beside-error stdio
    - result-and-error stdio
  harms: [stall]
- id: accepted-for-request
  title: A call waits out its deadline when it gets HTTP 202
  releases: ">= 2.0.108"
  why: A 202 counts as delivered for a request as it does for a notification.
  source: src/tool/mcp-http-transport.ts
  cells: [accepted-for-request 2025-11-25]
  harms: [stall]
- id: end-of-output-not-seen
  title: A call waits out its deadline when a stdio server closes its output and keeps running
  releases: ">= 2.0.108"
  why: The transport listens for the end of the process, and not for the end of its output.
  source: src/tool/mcp-stdio/mcp-stdio-transport.ts
  cells: [stdout-closed 2025-11-25]
  harms: [stall]
- id: shutdown-only-terminates
  title: Close sends one SIGTERM, and neither ends the server's input nor kills it
  releases: ">= 2.0.108"
  why: close only aborts the signal with which the one process was spawned.
  source: src/tool/mcp-stdio/mcp-stdio-transport.ts
  cells: [shutdown-order, ignores-sigterm, orphaned-grandchild 2025-11-25, sigterm-to-any-process 2026-07-28]
  harms: [leak]
  rules: [stdio-shutdown]
- id: timed-out-connect-keeps-session
  title: A connect that times out leaves its session on the server
  releases: ">= 2.0.108"
  why: The transport is closed with the signal that has just been aborted, and so skips its DELETE.
  source: src/tool/mcp-client.ts
  cells: [initialized-unanswered]
  harms: [leak]
- id: no-cancellation
  title: The server gets no notification of a call that timed out or was cancelled
  releases: ">= 2.0.108"
  why: The client has no code that sends notifications/cancelled.
  source: src/tool/mcp-client.ts
  cells: [cancel-on-timeout, cancel-by-caller]
  rules: [cancel-on-timeout, http-cancel, stdio-cancel]
- id: no-resumption
  title: A call's stream is never resumed
  releases: ">= 2.0.108"
  why: Only the standalone stream keeps its last event id. A call whose stream ends early fails at once.
  source: src/tool/mcp-http-transport.ts
  cells: [resume-after-close]
  rules: [sse-reconnect]
- id: audio-in-prompt
  title: A prompt that holds a sound is refused
  releases: ">= 2.0.108"
  why: PromptMessageSchema lacks audio among its kinds of content.
  source: src/tool/types.ts
  cells: [prompt-with-media]
  rules: [valid-message]
- id: misplaced-header-annotation
  title: A tool with x-mcp-header under anyOf stays in the list
  releases: ">= 2.0.108"
  why: The check of the annotations does not go into arrays.
  source: src/tool/mcp-http-headers.ts
  cells: [every-bad-header-annotation]
  rules: [drop-bad-header-tool]
- id: unknown-result-type
  title: A result of an unknown type is taken as complete
  releases: ">= 2.0.108"
  why: The type must be there, but any text other than input_required passes.
  source: src/tool/mcp-client.ts
  cells: [unknown-result-type]
  rules: [unknown-result-type]
- id: answers-in-modern-revision
  title: A server's ping is answered in the revision that has no requests from the server
  releases: ">= 2.0.108"
  why: The handler of requests does not look at the revision.
  source: src/tool/mcp-client.ts
  cells: [forbidden-ping]
  rules: [no-client-responses, no-posted-responses]
