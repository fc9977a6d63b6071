# Client bugs of the Rust SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/rust-sdk/issues/733
  title: After HTTP 404 for its session, the client never starts a new one
  kind: session
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: session-expired
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/752
  title: A result with structured content and no content is refused
  kind: message
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: structured-content-only
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/748
  title: A JSON-RPC error in the body of an HTTP 400 is thrown away
  kind: http-status
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: error-inside-400
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/771
  title: The result of a custom request is read as a tool's result
  kind: message
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  missed: No step sends a request that the protocol does not have.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/790
  title: A stream is dropped before its end, so no connection is used twice
  kind: framing
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  missed: No expectation counts connections, which depend on timing.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/833
  title: A line of stdout that does not parse ends the connection
  kind: framing
  faulty: 1.1.0
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: garbage-before-reply
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/843
  title: A prompt's embedded resource is read in the wrong shape
  kind: schema
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: prompt-with-resources
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/849
  title: An empty HTTP 200 in answer to a notification fails the connect
  kind: http-status
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: notification-gets-empty-200
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/905
  title: A form's enumNames are dropped
  kind: server-request
  faulty: 1.1.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: form-with-enum-names
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/865
  title: A prompt with audio is refused
  kind: schema
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: prompt-with-media
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/issues/938
  title: Each line that does not parse gets an error, which a server that logs its input answers without end
  kind: framing
  faulty: 1.8.0
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: log-line-per-input
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/936
  title: The application's headers follow a redirect to another origin
  kind: headers
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: header-follows-redirect
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/947
  title: Half a line is lost when the client writes before the rest has come
  kind: framing
  faulty: 1.8.0
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: half-line-while-sending
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/issues/912
  title: Calls in flight wait for their deadlines after the client has started a new session
  kind: session
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: session-expired-beside-call
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/960
  title: A call's stream that the server closes is not resumed
  kind: resumption
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: resume-after-close
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/956
  title: A lastModified with no time zone fails the whole result
  kind: schema
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: last-modified-without-zone
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/970
  title: An event that never ends is buffered without limit
  kind: framing
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: event-without-end
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1021
  title: A reply whose id has come back as a string reaches no caller
  kind: message
  faulty: 1.8.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: retyped-id
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1097
  title: An input_required result with _meta is taken for a complete one
  kind: message
  faulty: 3.0.0
  sound: 3.16.0
  transport: http
  revision: 2026-07-28
  scenario: input-required-with-meta
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1146
  title: Many events to skip in one write overflow the stack
  kind: framing
  faulty: 3.0.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: junk-events-in-one-write
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/issues/1040
  title: The client falls back from its probe only after -32601
  kind: negotiation
  faulty: 3.0.0
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: probe-invalid-request
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1149
  title: A probe that is never answered holds the connect until its deadline
  kind: negotiation
  faulty: 3.0.0
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: probe-unanswered
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1150
  title: The order of a form's fields is lost
  kind: server-request
  faulty: 3.0.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  missed: Tests of JSON take no notice of the order of members.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1176
  title: A form's $schema is dropped
  kind: server-request
  faulty: 3.0.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  missed: The pinned release drops other keywords too, so form-extra-keywords gives both the same verdict.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1281
  title: An empty cacheScope fails the whole result
  kind: caching
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2026-07-28
  scenario: empty-cache-scope
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/issues/1283
  title: A reply with both a result and an error is taken for a success
  kind: message
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: result-and-error
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1295
  title: Structured content that is null is taken for missing
  kind: schema
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2026-07-28
  scenario: null-structured-content
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1346
  title: A reply whose id is written with a zero fraction reaches no caller
  kind: message
  faulty: 3.1.4
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: id-with-fraction
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1436
  title: A late answer to the probe fails the handshake that replaced it
  kind: negotiation
  faulty: 3.1.4
  sound: 3.16.0
  transport: stdio
  revision: 2025-11-25
  scenario: probe-answered-late
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1493
  title: A ttlMs written with a fraction fails the whole result
  kind: caching
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2026-07-28
  scenario: ttl-with-fraction
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1519
  title: The server's retry delay holds for one reconnect only
  kind: resumption
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: retry-delay-lasts
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1572
  title: The server's retry delay is ignored when a stream breaks
  kind: resumption
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: retry-delay-after-cut
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1581
  title: A form whose whole-number bounds are written with a fraction is refused
  kind: server-request
  faulty: 3.1.4
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: form-bounds-with-fraction
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/963
  title: A passing failure of the token endpoint is taken for a dead grant
  kind: authorization
  faulty: 2.2.0
  sound: 3.0.0
  transport: http
  revision: 2025-11-25
  scenario: refresh-503
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1152
  title: A stream is not opened again with a new token when the old one has died
  kind: authorization
  faulty: 3.1.1
  sound: 3.1.2
  transport: http
  revision: 2025-11-25
  scenario: token-expires-under-get-stream
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/888
  title: A login for a further scope drops the earlier ones
  kind: authorization
  faulty: 2.2.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: step-up-without-scope-in-reply
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/996
  title: Metadata that names another issuer is used
  kind: authorization
  faulty: 2.2.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: metadata-of-another-issuer
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1071
  title: A passing HTTP error is taken for a server with no metadata
  kind: authorization
  faulty: 2.2.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: resource-metadata-500
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1084
  title: A refresh names another resource than the login did
  kind: authorization
  faulty: 3.0.0
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: resource-is-the-origin
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1145
  title: An issuer that ends in a slash is refused
  kind: authorization
  faulty: 3.1.1
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  scenario: issuer-ends-in-slash
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/rust-sdk/pull/1177
  title: A server whose URL has a query does not match its own metadata
  kind: authorization
  faulty: 3.1.1
  sound: 3.16.0
  transport: http
  revision: 2025-11-25
  missed: No cell gives the client a URL with a query.
  batch: 4
  caught-before: false
