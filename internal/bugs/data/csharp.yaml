# Client bugs of the C# SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1390
  title: A ping from the server is answered with an error
  kind: server-request
  faulty: 1.0.0
  sound: 2.4.0
  transport: stdio
  revision: 2025-11-25
  scenario: server-ping
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1527
  title: The content type of a POST has a charset, which some servers refuse
  kind: headers
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: 415-for-charset
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1600
  title: A tool with no inputSchema is accepted
  kind: schema
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  missed: No rule tells a client to refuse such a tool.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1132
  title: An empty JSON body in answer to a notification is logged as a parse failure
  kind: http-status
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: 202-in-verbose-log
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1530
  title: The status of a failed first request is hidden by the fallback to the older transport
  kind: http-status
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: status-401-on-connect
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1765
  title: HTTP 404 for the probe fails the connect, with no fallback
  kind: negotiation
  faulty: 2.0.0
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: probe-404
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1766
  title: An empty HTTP 400 for the probe fails the connect, with no fallback
  kind: negotiation
  faulty: 2.0.0
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: probe-400-empty
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1791
  title: HTTP 400 with -32600 for the probe fails the connect, with no fallback
  kind: negotiation
  faulty: 2.1.0
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  missed: probe-400-invalid-request plays the reply that the fix describes, and 2.0.0 to 2.2.0 all fall back.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1799
  title: A gateway's HTTP 400 for the probe fails the connect, with no fallback
  kind: negotiation
  faulty: 2.0.0
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: probe-400-from-gateway
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1836
  title: Close ends the server without first closing its stdin
  kind: shutdown
  faulty: 1.4.1
  sound: 2.4.0
  transport: stdio
  revision: 2025-11-25
  scenario: shutdown-order
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1848
  title: HTTP 405 for the probe fails the connect, with no fallback
  kind: negotiation
  faulty: 2.1.0
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  missed: probe-405 shows it, but no release that sends the probe is sound.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/issues/1862
  title: An error for the probe in a JSON body with HTTP 200 fails the connect
  kind: negotiation
  faulty: 2.1.0
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  missed: probe-error-in-json-body plays the reply that the report describes, and 2.0.0 to 2.2.0 all fall back.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1517
  title: Metadata that names the whole origin as its resource is refused
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: resource-is-the-origin
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1591
  title: A login for a further scope drops the earlier ones
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: step-up-keeps-scopes
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1700
  title: A login starts although the metadata lists no PKCE method
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: no-pkce-in-metadata
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1708
  title: Calls in parallel each refresh with the same token
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: token-expires-in-parallel
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1605
  title: The callback's iss is not compared with the issuer
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: wrong-iss
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1705
  title: After a restart, a refresh fails for lack of the client's id
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: restart-after-expiry
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/csharp-sdk/pull/1726
  title: The callback's state is not compared with the login's
  kind: authorization
  faulty: 1.4.1
  sound: 2.4.0
  transport: http
  revision: 2025-11-25
  scenario: wrong-state
  batch: 4
  caught-before: true
