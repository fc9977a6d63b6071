# Model-labelled causes in the Java SDK's clients. Those for 2026-07-28 have their source under modern/. causes.go describes the keys.
- id: bad-line-ends-reader
  title: One line that does not decode on stdio silences the client for good
  releases: ">= 1.0.0"
  why: The thread that reads the server's output leaves its loop at the first exception. No pending or later call is told.
  source: client/transport/StdioClientTransport.java
  cells:
    - garbage-before-reply stdio
    - stdout-banner 2025-11-25
    - blank-lines
    - json-that-is-no-message stdio
    - line-not-utf8
    - log-line-per-input
    - malformed-reply-beside-call stdio
    - batch-reply stdio
    - pretty-printed-reply stdio
    - print-without-newline
    - id-with-fraction stdio
    - error-code-not-integer stdio
    - missing-jsonrpc stdio
    - neither-result-nor-error stdio
    - null-result stdio
    - null-id-error stdio
    - result-and-error stdio
  harms: [dead-client, lost-reply, stall]
- id: message-size-limit
  title: A reply of more than 16 MiB is lost, and on stdio the client with it
  releases: ">= 2.0.1"
  why: Both transports bound the size of a message. On stdio, a larger one ends the thread that reads.
  source: client/transport/StdioClientTransport.java
  cells: [huge-reply 2025-11-25, endless-line]
  harms: [dead-client, lost-reply]
- id: shutdown-only-terminates
  title: Close sends SIGTERM before it closes the server's input, and never kills a server that ignores it
  releases: ">= 1.0.0"
  why: closeGracefully calls destroy on the one process, and then waits for its exit with no limit.
  source: client/transport/StdioClientTransport.java
  cells: [shutdown-order 2025-11-25, ignores-sigterm 2025-11-25, orphaned-grandchild 2025-11-25]
  harms: [hang, leak]
  rules: [stdio-shutdown]
- id: any-400-or-404-ends-session
  title: A 400 or a 404, even to the optional standalone GET, is taken for the end of the session
  releases: ">= 1.0.0"
  why: The transport drops its session and the client starts a new one, while requests of the old one are still being sent.
  source: client/transport/HttpClientStreamableHttpTransport.java
  cells: [get-bad-request, get-not-found]
  harms: [dead-client, lost-reply, storm, leak]
  rules: [get-stream, send-session-id, nothing-left]
- id: ended-response-not-reported
  title: A call waits out its deadline when its response ends with no reply
  releases: ">= 1.0.0"
  why: A response with no body counts as delivered, and a stream that ends is neither resumed nor reported. The request stays pending.
  source: client/transport/HttpClientStreamableHttpTransport.java
  cells:
    - stream-ends-without-reply 2025-11-25
    - accepted-for-request 2025-11-25
    - empty-200 2025-11-25
    - no-content-type 2025-11-25
    - session-expired-during-call
    - resume-after-close
    - resume-after-cut
    - application-headers 2025-11-25
    - unknown-id http
    - unknown-id-beside-call http
    - unknown-id-in-json-body 2025-11-25
  harms: [stall]
  rules: [sse-reconnect]
- id: exit-not-reported
  title: A call waits out its deadline when the stdio server exits
  releases: ">= 1.0.0"
  why: At the end of the server's output the transport only completes its stream of messages, which fails no pending request.
  source: client/transport/StdioClientTransport.java
  cells:
    - exit-during-call 2025-11-25
    - exit-at-start 2025-11-25
    - exit-mid-message 2025-11-25
    - exit-with-calls-in-flight 2025-11-25
    - stdout-closed 2025-11-25
    - cut-during-initialize stdio
  harms: [stall]
- id: bad-event-fails-call
  title: An event that is no message fails the call, although the reply follows it
  releases: ">= 1.0.0"
  why: An event that does not parse becomes an error of the whole stream.
  source: client/transport/HttpClientStreamableHttpTransport.java
  cells: [garbage-before-reply http, json-that-is-no-message http]
  harms: [lost-reply]
- id: no-cancellation
  title: The server is never told of a call that timed out or was cancelled
  releases: ">= 1.0.0"
  why: The session has no code that sends notifications/cancelled.
  source: spec/McpClientSession.java
  cells: [cancel-on-timeout 2025-11-25, cancel-by-caller http]
  rules: [cancel-on-timeout, http-cancel]
- id: get-before-version
  title: The standalone GET carries the newest protocol version, not the negotiated one
  releases: ">= 1.0.0"
  why: It is opened when the head of the reply to initialize arrives, before the version in its body has been read.
  source: client/transport/HttpClientStreamableHttpTransport.java
  cells: [older-version http, older-version-on-get]
  rules: [negotiated-header]
- id: cursor-loop
  title: The methods that list everything follow a cursor that loops for ever
  releases: ">= 1.0.0"
  why: They stop only at a page whose cursor is missing or empty.
  source: client/McpAsyncClient.java
  cells: [cursor-loop]
  harms: [storm]
- id: first-reply-wins
  title: In 2026-07-28 a call takes the first reply on its stream, even one that is meant for another request
  releases: ">= 2.2.0"
  why: The first response of an exchange becomes its result. On HTTP nothing compares that response's id with the request's.
  source: modern/client/JsonRpcRequestSender.java
  cells: [reply-on-another-stream 2026-07-28]
  harms: [wrong-answer]
  rules: [own-reply]
- id: refused-initialize-fixes-session
  title: After an initialize that got an HTTP error, the client never takes a session id again
  releases: ">= 2.2.0"
  why: The session takes its id from the first response, before the status is looked at. An error has none, and later ids are only logged.
  source: client/transport/HttpClientStreamableHttpTransport.java
  cells: [new-session-refused-once]
  harms: [dead-client, leak]
  rules: [send-session-id]
- id: byte-order-mark-kept
  title: The first event of a stream is lost when the stream opens with a byte order mark
  releases: ">= 2.2.0"
  why: The mark stays in front of the first line, which the parser then skips as an unknown field.
  source: client/transport/ResponseBodyHandlers.java
  cells: [byte-order-mark]
  harms: [lost-reply]
  rules: [sse-framing]
- id: bad-reply-only-logged
  title: In 2026-07-28 a call on stdio waits out its deadline when its reply does not decode
  releases: ">= 2.2.0"
  why: A line that does not decode is logged and dropped, although it names the call.
  source: modern/client/transport/StdioMcpClientTransport.java
  cells: [wrong-jsonrpc-version stdio]
  harms: [stall]
- id: undeclared-mode-is-internal-error
  title: A request for an elicitation mode that the client did not declare gets the wrong error code
  releases: ">= 2.2.0"
  why: The missing handler raises an IllegalStateException, which is sent as -32603 and not as -32602.
  source: client/McpAsyncClient.java
  cells: [undeclared-url-mode]
  rules: [undeclared-elicit-mode]
