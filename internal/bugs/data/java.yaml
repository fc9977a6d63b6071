# Client bugs of the Java SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/java-sdk/commit/5e035ea2
  title: A server that answers with an older version is refused
  kind: negotiation
  faulty: 0.11.0
  sound: 0.17.0
  transport: http
  revision: 2025-11-25
  scenario: oldest-version
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/commit/5aba8a0e
  title: An empty JSON body in answer to a notification fails the connect
  kind: http-status
  faulty: 0.11.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: notification-gets-empty-json
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/commit/4532b614
  title: A comment in an event stream fails the call
  kind: framing
  faulty: 0.11.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: comment-lines
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/java-sdk/pull/549
  title: After one failed attempt at a new session, the client never tries again
  kind: session
  faulty: 0.11.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  missed: The pinned release is dead in new-session-refused-once too, for another cause.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/issues/582
  title: An empty response to a notification fails the connect if its type is unknown
  kind: http-status
  faulty: 0.11.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: notification-gets-html-type
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/pull/631
  title: An empty cursor makes the client list its tools without end
  kind: pagination
  faulty: 0.11.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: empty-cursor-for-ever
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/java-sdk/pull/756
  title: Text in answer to a notification fails the connect
  kind: http-status
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: notification-gets-text
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/pull/867
  title: A DELETE that fails keeps the client from closing its stream
  kind: shutdown
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: delete-dropped
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/issues/877
  title: The body of a refused GET is parsed as a stream, and reported as an error
  kind: http-status
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: get-refused-with-text
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/pull/749
  title: A tool's input schema with keywords that the SDK does not know fails or loses them
  kind: schema
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: input-schema-keywords
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/issues/885
  title: An event with no name on the standalone stream is ignored
  kind: framing
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: get-stream-unnamed-event
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/pull/954
  title: An empty cursor makes the client list resources and prompts without end
  kind: pagination
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: empty-cursor-in-other-lists
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/java-sdk/pull/1102
  title: An event that never ends is buffered without limit
  kind: framing
  faulty: 0.17.0
  sound: 2.2.0
  transport: http
  revision: 2025-11-25
  scenario: event-without-end
  batch: 1
  caught-before: false
