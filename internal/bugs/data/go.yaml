# Client bugs of the Go SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/go-sdk/pull/611
  title: A standalone GET that gets HTTP 400 fails the connection
  kind: http-status
  faulty: 1.1.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: get-bad-request
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/issues/633
  title: Connecting waits for the head of the standalone GET
  kind: http-status
  faulty: 1.1.0
  sound: 1.0.0
  transport: http
  revision: 2025-11-25
  scenario: get-head-withheld
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/637
  title: An event with another name than message is parsed as a message
  kind: framing
  faulty: 1.1.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: custom-event-first
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/665
  title: A carriage return after a message on stdio ends the connection
  kind: framing
  faulty: 1.1.0
  sound: 1.9.1
  transport: stdio
  revision: 2025-11-25
  scenario: crlf-after-message
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/663
  title: The retry field of a stream is ignored
  kind: resumption
  faulty: 1.1.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  missed: Its scenarios begin with an event with empty data, on which this release fails first.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/677
  title: A call that was cancelled stays in flight, so close never returns
  kind: shutdown
  faulty: 1.1.0
  sound: 1.9.1
  transport: stdio
  revision: 2025-11-25
  scenario: cancel-by-caller
  batch: 1
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/677
  title: A standalone stream that ends at once is opened again with no pause
  kind: resumption
  faulty: 1.1.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: get-stream-ends-at-once
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/commit/b012d08
  title: A response is closed before its end, so no connection is used twice
  kind: framing
  faulty: 1.1.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  missed: No expectation counts connections, which depend on timing.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/723
  title: One passing HTTP error ends the whole connection
  kind: http-status
  faulty: 1.1.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: status-503-and-504
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/736
  title: A web page in answer to the standalone GET is read as a stream
  kind: http-status
  faulty: 1.2.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: get-redirected-to-page
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/766
  title: A declined elicitation is checked against the form's schema
  kind: server-request
  faulty: 1.3.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  missed: It needs an answer with content that declines, and the harness sends content only to accept.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/742
  title: A stream that makes no progress is resumed without limit
  kind: resumption
  faulty: 1.3.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: resume-same-id
  batch: 1
  caught-before: false
  quick: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/734
  title: A reply in an event of more than 1 MiB is lost
  kind: framing
  faulty: 1.3.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: large-reply
  batch: 1
  caught-before: true
  quick: true
- link: https://github.com/modelcontextprotocol/go-sdk/issues/768
  title: An event with empty data ends the connection
  kind: framing
  faulty: 1.3.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: priming-event
  batch: 1
  caught-before: true
  quick: true
- link: https://github.com/modelcontextprotocol/go-sdk/commit/4047581
  title: A form with a choice of several values is refused
  kind: server-request
  faulty: 1.3.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: form-with-every-field
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/807
  title: A member whose name differs only in case replaces the real one
  kind: message
  faulty: 1.2.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: member-in-other-case
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/841
  title: A member whose name ends in a zero character replaces the real one
  kind: message
  faulty: 1.3.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: member-with-nul
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/900
  title: A server that has no ping is closed by the keepalive
  kind: timeout
  faulty: 1.4.0
  sound: 1.9.1
  transport: stdio
  revision: 2025-11-25
  scenario: keepalive-not-implemented
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/commit/35f1b07
  title: A standalone stream whose content type has a charset is not read
  kind: http-status
  faulty: 1.4.0
  sound: 1.6.0
  transport: http
  revision: 2025-11-25
  scenario: get-stream-charset
  batch: 1
  caught-before: true
  quick: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/929
  title: The body of the response to a DELETE is never closed
  kind: shutdown
  faulty: 1.6.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  missed: The server's response to a DELETE has no body, so nothing stays open.
  batch: 1
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/960
  title: A DELETE is sent although there is no session
  kind: session
  faulty: 1.6.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: no-session-id
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1000
  title: A request with an empty method is taken for a response
  kind: server-request
  faulty: 1.6.0
  sound: 1.9.1
  transport: stdio
  revision: 2025-11-25
  scenario: empty-method
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1120
  title: A null among the tools ends the application's process
  kind: message
  faulty: 1.7.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: null-in-lists
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1118
  title: A JSON-RPC error in an HTTP 400 ends the whole connection
  kind: http-status
  faulty: 1.7.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: error-inside-400
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1151
  title: A cancelled call waits until the server has taken its cancellation
  kind: cancellation
  faulty: 1.7.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: cancel-unanswered
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1158
  title: A connect that fails on the version leaves its server running
  kind: shutdown
  faulty: 1.7.0
  sound: 1.9.1
  transport: stdio
  revision: 2025-11-25
  scenario: unsupported-version
  batch: 2
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1184
  title: Close waits for a DELETE that is never answered
  kind: shutdown
  faulty: 1.7.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: delete-unanswered
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1193
  title: A subscription that gets HTTP 404 ends the whole connection
  kind: http-status
  faulty: 1.7.0
  sound: 1.9.1
  transport: http
  revision: 2026-07-28
  scenario: listen-not-found
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/1239
  title: A large integer in a result loses its last digits
  kind: message
  faulty: 1.7.0
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: large-integer-in-result
  batch: 2
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/988
  title: The first refresh uses the context of a request that has ended
  kind: authorization
  faulty: 1.6.1
  sound: 1.7.0
  transport: http
  revision: 2025-11-25
  scenario: token-expires-on-time
  batch: 3
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/955
  title: Metadata whose issuer differs only by a trailing slash is refused
  kind: authorization
  faulty: 1.6.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  missed: Revision 2026-07-28 demands that refusal, so no scenario asks for more.
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/944
  title: A login for a further scope drops the earlier ones
  kind: authorization
  faulty: 1.6.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: step-up-keeps-scopes
  batch: 4
  caught-before: false
- link: https://github.com/modelcontextprotocol/go-sdk/pull/859
  title: The callback's iss is not compared with the issuer
  kind: authorization
  faulty: 1.6.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: wrong-iss
  batch: 4
  caught-before: true
- link: https://github.com/modelcontextprotocol/go-sdk/pull/946
  title: Credentials from beforehand are used at another issuer
  kind: authorization
  faulty: 1.6.1
  sound: 1.9.1
  transport: http
  revision: 2025-11-25
  scenario: preregistered-for-another-issuer
  batch: 4
  caught-before: false
