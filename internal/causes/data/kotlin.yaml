# Model-labelled causes in the Kotlin SDK. causes.go describes the keys.
- id: any-reply-taken
  title: A call takes the first result on its stream, even one that is meant for another request
  releases: ">= 0.16.0"
  why: Every result on a call's stream has its id overwritten with that call's.
  source: client/StreamableHttpClientTransport.kt
  cells: [stray-reply-first http, old-reply-repeated http, reply-on-another-stream 2025-11-25]
  harms: [wrong-answer]
  rules: [own-reply]
- id: close-waits-for-read
  title: Close hangs for as long as some process holds the stdio server's output open
  releases: ">= 0.16.0"
  why: closeResources waits for a reader that is blocked on the pipe, and that neither cancelling nor closing the stream wakes.
  source: client/StdioClientTransport.kt
  cells: [orphaned-grandchild 2025-11-25]
  harms: [hang, leak]
  remedy:
    text: End the server's process and its children before you close the client.
- id: no-new-session
  title: The client stays dead once its session has expired
  releases: ">= 0.16.0"
  why: A 404 fails its request like any other status. The session id is kept, so every later request gets the same.
  source: client/StreamableHttpClientTransport.kt
  cells:
    - session-expired
    - session-expired-beside-call
    - session-expired-during-call
    - session-expired-every-time
    - session-expired-on-resume
    - new-session-refused-once
    - restart-during-call 2025-11-25
  harms: [dead-client]
  remedy:
    text: When a call fails with a StreamableHttpError whose code is 404, connect a new client.
- id: message-size-limit
  title: A reply of more than 16 MiB is lost, and on stdio the client with it
  releases: ">= 0.16.0"
  why: Both transports bound the size of a message. On stdio a larger one is an I/O error, which stops the transport.
  source: shared/ReadBuffer.kt
  cells: [huge-reply 2025-11-25]
  harms: [dead-client, lost-reply]
  remedy:
    text: On HTTP, raise maxInlineSseEventSize in the transport. The limit on stdio has no setting.
    cells: [huge-reply http]
- id: long-line-searched-again
  title: A very long line on stdio keeps the client busy, and every call times out meanwhile
  releases: ">= 0.16.0"
  why: >-
    After each 8 KiB that it reads, the transport searches the whole unfinished line for its end again. It takes many
    seconds to reach the limit of 16 MiB, which then stops the transport.
  source: shared/ReadBuffer.kt
  cells: [endless-line]
  harms: [dead-client]
- id: whole-body-first
  title: Nothing in a POST's response is seen until the response has ended
  releases: ">= 0.16.0"
  why: The transport uses Ktor's post, which reads the whole body before it returns.
  source: client/StreamableHttpClientTransport.kt
  cells: [open-after-reply]
  harms: [lost-reply]
- id: bad-event-fails-call
  title: An event that is no message fails the call, although the reply follows it
  releases: ">= 0.16.0"
  why: handleInlineSse throws at the first event that does not decode.
  source: client/StreamableHttpClientTransport.kt
  cells: [garbage-before-reply http, json-that-is-no-message http]
  harms: [lost-reply]
- id: byte-order-mark
  title: An event stream with a byte order mark loses its first event
  releases: ">= 0.16.0"
  why: handleInlineSse matches each line by its start, and strips no mark.
  source: client/StreamableHttpClientTransport.kt
  cells: [byte-order-mark]
  harms: [lost-reply]
  rules: [sse-framing]
- id: ended-response-not-reported
  title: A call waits out its deadline when its response ends with no reply
  releases: ">= 0.16.0"
  why: The transport returns as if it had delivered the request, also when a resumption is refused. The request stays pending.
  source: client/StreamableHttpClientTransport.kt
  cells:
    - stream-ends-without-reply 2025-11-25
    - stream-cut
    - cut-after-head 2025-11-25
    - cut-during-initialize http
    - accepted-for-request 2025-11-25
    - empty-200 2025-11-25
    - null-id-error http
    - null-id-in-json-body 2025-11-25
    - unknown-id-in-json-body 2025-11-25
    - unfinished-last-event
    - resume-refused
    - session-expired-during-call
    - session-expired-on-resume
  harms: [stall]
- id: invalid-reply-dropped
  title: A call waits out its deadline when its reply on stdio does not decode
  releases: ">= 0.16.0"
  why: Such a line is logged and skipped. The request that it names stays pending.
  source: shared/ReadBuffer.kt
  cells: [neither-result-nor-error stdio, error-code-not-integer stdio, null-error-beside-result stdio, null-result stdio]
  harms: [stall]
- id: endless-reconnect
  title: A stream that keeps ending is opened again without limit
  releases: ">= 0.16.0"
  why: Every GET that gets a 200 resets the count of attempts, even if it brings nothing.
  source: client/StreamableHttpClientTransport.kt
  cells: [get-stream-storm, resume-storm, resume-same-id]
  harms: [storm]
- id: failed-connect-keeps-session
  title: A connect that fails leaves its session on the server
  releases: ">= 0.16.0"
  why: Closing the transport sends no DELETE. Only terminateSession does, and the client never calls that.
  source: client/StreamableHttpClientTransport.kt
  cells: [unsupported-version http, initialize-without-server-info, initialized-unanswered, accepted-held-open]
  harms: [leak]
  remedy:
    text: Keep the transport, and call its terminateSession when connect throws.
- id: no-version-header
  title: No request carries the MCP-Protocol-Version header
  releases: ">= 0.16.0"
  why: The transport sends its property protocolVersion, which the client never sets.
  source: client/Client.kt
  cells: [control http, redirect-307 2025-11-25, session-id-on-every-request, resume-after-close, older-version, older-version-on-get]
  rules: [version-header, negotiated-header]
  remedy:
    text: Set the transport's protocolVersion to the revision that your server speaks.
- id: undeclared-url-mode
  title: A request to open a URL reaches a handler that declared only forms
  releases: ">= 0.16.0"
  why: The client passes both modes of elicitation to the one handler, whatever its capabilities say.
  source: client/Client.kt
  cells: [undeclared-url-mode]
  rules: [undeclared-elicit-mode]
