# Client bugs of the Python SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1044
  title: Close waits for ever for a server that ignores SIGTERM
  kind: shutdown
  faulty: 1.10.1
  sound: 1.29.0
  transport: stdio
  revision: 2025-11-25
  scenario: ignores-sigterm
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1078
  title: Close ends only the process that the SDK started, and leaves its children running
  kind: shutdown
  faulty: 1.10.1
  sound: 1.29.0
  transport: stdio
  revision: 2025-11-25
  scenario: orphaned-grandchild
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1091
  title: Close sends SIGTERM without first closing the server's stdin
  kind: shutdown
  faulty: 1.10.1
  sound: 1.29.0
  transport: stdio
  revision: 2025-11-25
  scenario: shutdown-order
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1178
  title: A request whose id is a string of digits is answered under a number
  kind: server-request
  faulty: 1.10.1
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  scenario: ping-with-unusual-ids
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1271
  title: A response stream is left unclosed after its reply, and its cleanup raises errors
  kind: shutdown
  faulty: 1.10.1
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  missed: The errors depend on when Python collects the stream's generator, and open-after-reply did not provoke them.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1290
  title: The response to a notification is parsed as a reply, so HTTP 204 is reported as an error
  kind: http-status
  faulty: 1.10.1
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  scenario: notification-gets-204
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/924
  title: A line of stdout that does not parse is not logged
  kind: framing
  faulty: 1.10.1
  sound: 1.29.0
  transport: stdio
  revision: 2025-11-25
  missed: The faulty release tells the message handler, and no rule prefers one diagnostic channel to another.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1411
  title: An icon's sizes are read as one string, so a list of them fails the whole result
  kind: schema
  faulty: 1.15.0
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  scenario: icons
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/975
  title: A response that is not an event stream leaves the connect hanging
  kind: http-status
  faulty: 1.15.0
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  missed: It is in the HTTP+SSE transport of 2024-11-05, which no cell speaks.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1670
  title: An event with empty data is parsed as a message, and reported as an error
  kind: framing
  faulty: 1.10.1
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  scenario: priming-event
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1753
  title: An empty event that keeps the connection alive is reported as an error
  kind: framing
  faulty: 1.15.0
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  missed: It is in the HTTP+SSE transport of 2024-11-05, which no cell speaks.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1720
  title: A reply whose id has come back as a string reaches no caller
  kind: message
  faulty: 1.15.0
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  scenario: retyped-id
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2334
  title: When the server exits with several calls in flight, not all of them are told
  kind: concurrency
  faulty: 1.10.1
  sound: 1.29.0
  transport: stdio
  revision: 2025-11-25
  missed: In exit-with-calls-in-flight the last caller gets the SDK's internal error, and any error is accepted there.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1863
  title: Resource URIs are parsed as URLs, so a relative one fails the whole result
  kind: schema
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: relative-resource-uri
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1920
  title: The error for an expired session has the code 32600, without its minus sign
  kind: session
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  missed: No rule says which code an SDK gives to an error of its own.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2005
  title: A response with an unexpected content type leaves the call waiting for its deadline
  kind: http-status
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: text-for-reply
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2005
  title: A JSON body that does not parse leaves the call waiting for its deadline
  kind: message
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: bad-json-body
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2005
  title: An event that is not a valid reply leaves the call waiting for its deadline
  kind: message
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: neither-result-nor-error
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2047
  title: An HTTP error status on one call ends the whole client
  kind: http-status
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: status-500
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2056
  title: An error with a null id is refused as invalid
  kind: message
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: null-id-error
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2266
  title: In-memory streams stay open after a failed connect
  kind: shutdown
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  missed: The streams are objects inside the client's process, and nothing outside it shows them.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2773
  title: Output from the server during shutdown makes close raise an error
  kind: shutdown
  faulty: 1.29.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  scenario: output-during-shutdown
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2773
  title: A write to a running server that has closed its stdin ends the client with a raw exception
  kind: shutdown
  faulty: 1.29.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  missed: No action closes only the server's stdin.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2838
  title: A request with an unknown method is answered with -32602 instead of -32601
  kind: server-request
  faulty: 1.29.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  scenario: unknown-method
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/issues/2507
  title: The server is not told when a call is cancelled or times out
  kind: cancellation
  faulty: 1.29.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  scenario: cancel-on-timeout
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2838
  title: No message is read while a handler for elicitation or sampling runs
  kind: concurrency
  faulty: 1.29.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  scenario: ping-during-elicitation
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2928
  title: A JSON-RPC error in the body of an HTTP 400 is thrown away
  kind: http-status
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: error-inside-400
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2950
  title: A 404 is reported as an ended session although there is no session
  kind: session
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  missed: Only the error's code and words differ, and no rule says what they must be.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3040
  title: Connecting fails when the fallback to initialize is refused with a version that both sides speak
  kind: negotiation
  faulty: 2.0.0b1
  sound: 2.4.1
  transport: stdio
  revision: 2026-07-28
  missed: Only betas have it, and the harness does not run on them.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3046
  title: Cancelling a call of 2026-07-28 does not close its HTTP response
  kind: cancellation
  faulty: 2.0.0b1
  sound: 2.4.1
  transport: http
  revision: 2026-07-28
  missed: Only betas have it, and the harness does not run on them.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3047
  title: A stream that ends with no reply leaves the call waiting for its deadline
  kind: resumption
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: stream-ends-without-reply
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3047
  title: HTTP 202 in answer to a request leaves the call waiting for its deadline
  kind: http-status
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: accepted-for-request
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3047
  title: The call is not told when the client gives up resuming its stream
  kind: resumption
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: resume-refused
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3143
  title: Connecting fails when the result of the probe lists only versions that open with initialize
  kind: negotiation
  faulty: 2.0.0b2
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  missed: Only betas have it, and the harness does not run on them.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3223
  title: The limits that 2026-07-28 puts on cache hints fail the results of older servers
  kind: caching
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: hints-in-older-revision
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3338
  title: A reply in an event of more than 1 MiB is lost
  kind: framing
  faulty: 2.0.0
  sound: 1.29.0
  transport: http
  revision: 2025-11-25
  scenario: large-reply
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3346
  title: Structured content that is null is taken for missing
  kind: schema
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2026-07-28
  scenario: falsy-structured-content
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3354
  title: A property whose schema is true fails the whole list of tools
  kind: schema
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: boolean-schema
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3394
  title: A $ref in a tool's outputSchema is fetched from the network
  kind: schema
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2026-07-28
  scenario: network-ref
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3397
  title: A redirect to another origin is followed with the application's headers
  kind: headers
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: header-follows-redirect
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/issues/3483
  title: A call that is refused with -32020 is not repeated after a new list of tools
  kind: headers
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2026-07-28
  scenario: header-mismatch
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2873
  title: Bytes on stdout that are not UTF-8 end the client
  kind: framing
  faulty: 2.0.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  scenario: line-not-utf8
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3420
  title: The standalone GET is repeated after HTTP 405
  kind: session
  faulty: 2.0.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: get-repeated-after-405
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/3219
  title: A progress total of true reaches the handler as 1
  kind: notification
  faulty: 2.0.0
  sound: 2.4.1
  transport: stdio
  revision: 2025-11-25
  missed: No rule says what a client must make of such a total.
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1206
  title: With OAuth, every request is sent twice
  kind: authorization
  faulty: 1.13.1
  sound: 1.14.0
  transport: http
  revision: 2025-11-25
  scenario: login
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2946
  title: A refresh whose reply has no refresh token loses the old one
  kind: authorization
  faulty: 1.29.0
  sound: 2.0.0
  transport: http
  revision: 2025-11-25
  scenario: refresh-without-refresh-token
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/issues/3209
  title: A call waits for the head of the standalone GET, whose request holds the helper's lock
  kind: authorization
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: call-beside-slow-get
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/issues/3250
  title: After a restart, the stored refresh token is not used
  kind: authorization
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: restart-after-expiry
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1323
  title: A registration whose reply lists a further response type is refused
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: registration-with-further-types
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1380
  title: A registration whose reply lists a further grant type is refused
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: registration-with-further-types
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1324
  title: HTTP 403 for a missing scope leads to no new login
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: step-up
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1548
  title: Without a URL in the challenge, the resource's metadata is looked for only at the root
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: challenge-without-metadata-url
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1624
  title: The metadata of an issuer with a path is looked for in the wrong order
  kind: authorization
  faulty: 1.21.1
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: issuer-with-path
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1631
  title: The URL of the metadata is asked for as the scope
  kind: authorization
  faulty: 1.21.1
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: challenge-scope-unlisted
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1334
  title: A secret cannot be sent in the Authorization header
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: secret-in-basic-header
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/1503
  title: Tokens that come with HTTP 201 are refused
  kind: authorization
  faulty: 1.29.0
  sound: 2.0.0
  transport: http
  revision: 2025-11-25
  scenario: tokens-with-201
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2010
  title: Metadata that names another resource is used
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  missed: This release names its own URL as the resource then, which breaks no rule.
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2185
  title: With client credentials, the secret goes in the form without the client's id
  kind: authorization
  faulty: 1.29.0
  sound: 2.0.0
  transport: http
  revision: 2025-11-25
  missed: The harness has client credentials only for mcp.client.oauth.
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2404
  title: A registration whose reply has an empty URL is refused
  kind: authorization
  faulty: 1.14.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: registration-with-nulls
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2921
  title: The callback's iss is not compared with the issuer
  kind: authorization
  faulty: 1.29.0
  sound: 2.0.0
  transport: http
  revision: 2025-11-25
  scenario: wrong-iss
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2931
  title: A login for a further scope drops the earlier ones
  kind: authorization
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: step-up-keeps-scopes
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/python-sdk/pull/2933
  title: A client's id is used at an issuer that did not give it
  kind: authorization
  faulty: 1.29.0
  sound: 2.4.1
  transport: http
  revision: 2025-11-25
  scenario: issuer-changes
  batch: 4
  caught-before: false
