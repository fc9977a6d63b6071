# Model-labelled causes in mcp-go. causes.go describes the keys.
- id: first-reply-taken
  title: A call takes the first reply on its stream, even one that is meant for another request
  releases: ">= 1.10.0"
  why: handleSSEResponse returns the first message that has an id and no method. The id is never compared with the request's.
  source: client/transport/streamable_http.go
  cells: [stray-reply-first http, old-reply-repeated http, reply-on-another-stream]
  harms: [wrong-answer]
  rules: [own-reply]
- id: no-new-session
  title: After a 404 every call fails, until the application initializes again
  releases: ">= 1.10.0"
  why: Any 404 to a POST ends the session, also one from the target of a redirect. Later requests then fail before they are sent.
  source: client/transport/streamable_http.go
  cells:
    - session-expired
    - session-expired-beside-call
    - session-expired-between-pages
    - session-expired-during-call
    - session-expired-every-time
    - session-expired-on-resume
    - new-session-refused-once
    - restart-during-call 2025-11-25
    - redirect-302 2025-11-25
  harms: [dead-client]
  remedy:
    text: When an error is transport.ErrSessionTerminated, call Initialize again. The same client then goes on working.
    code: |
      if errors.Is(err, transport.ErrSessionTerminated) {
          _, _ = c.Initialize(ctx, initialize)
      }
    cells: [session-expired, session-expired-beside-call]
    edits:
      - file: harness/operations.go
        replace: "return s.client.CallTool(ctx, request)"
        with: |
          c, initialize := s.client, mcp.InitializeRequest{}
          result, err := c.CallTool(ctx, request)
          {code}
          return result, err
      - file: harness/operations.go
        replace: "\"github.com/mark3labs/mcp-go/mcp\""
        with: |
          "errors"
          "github.com/mark3labs/mcp-go/client/transport"
          "github.com/mark3labs/mcp-go/mcp"
- id: event-framing
  title: An event stream with a byte order mark, or with carriage returns as line ends, loses its reply
  releases: ">= 1.10.0"
  why: readSSELine ends a line only at LF, and nothing strips the mark.
  source: client/transport/message_limit.go
  cells: [byte-order-mark, cr-line-ends, lone-cr-at-end]
  harms: [lost-reply]
  rules: [sse-framing]
- id: invalid-reply-dropped
  title: A call waits out its deadline when its reply on stdio does not decode
  releases: ">= 1.10.0"
  why: readResponses skips such a line, although it has read the id of a pending request from it.
  source: client/transport/stdio.go
  cells: [error-code-not-integer stdio]
  harms: [stall]
- id: endless-resume
  title: A stream that keeps ending with no reply is resumed without limit
  releases: ">= 1.10.0"
  why: The loop around resumeSSE counts no attempts. It waits only for the server's retry delay, which may be as short as 10 ms.
  source: client/transport/streamable_http.go
  cells: [resume-storm, resume-same-id]
  harms: [storm]
  remedy:
    text: Give each call a context with a deadline, which ends the loop.
- id: children-outlive-close
  title: Close leaves the children of a stdio server running
  releases: ">= 1.10.0"
  why: Close waits for the one process that it started, and signals only that.
  source: client/transport/stdio.go
  cells: [orphaned-grandchild 2025-11-25]
  harms: [leak]
- id: no-cancellation-on-http
  title: An HTTP server is never told of a call that timed out or was cancelled
  releases: ">= 1.10.0"
  why: cancelRequest sends nothing on HTTP in either revision, although a closed stream cancels a call only in 2026-07-28.
  source: client/client.go
  cells: [cancel-on-timeout 2025-11-25, cancel-by-caller http]
  rules: [cancel-on-timeout, http-cancel]
- id: empty-cursor
  title: An empty cursor ends a list early
  releases: ">= 1.10.0"
  why: The cursor is a plain string, so an empty one cannot be told from none.
  source: client/client.go
  cells: [empty-cursor 2026-07-28]
  rules: [empty-cursor]
- id: misplaced-header-annotation
  title: A tool with x-mcp-header under items or anyOf stays in the list
  releases: ">= 1.10.0"
  why: The check of the annotations follows only the keyword properties.
  source: mcp/headers.go
  cells: [every-bad-header-annotation]
  rules: [drop-bad-header-tool]
- id: unknown-result-type
  title: A result of an unknown type is taken as complete
  releases: ">= 1.10.0"
  why: The client asks only whether a result needs input, and returns every other.
  source: client/mrtr.go
  cells: [unknown-result-type]
  rules: [unknown-result-type]
- id: answers-in-modern-revision
  title: A server's request is answered in the revision that has none
  releases: ">= 1.10.0"
  why: handleIncomingRequest does not look at the revision.
  source: client/client.go
  cells: [forbidden-ping]
  rules: [no-client-responses, no-posted-responses]
- id: empty-method
  title: A request with an empty method gets no answer on stdio
  releases: ">= 1.10.0"
  why: A message whose method is the empty string is taken for a response.
  source: client/transport/stdio.go
  cells: [empty-method]
  rules: [answer-unknown-request]
- id: fallback-on-any-error
  title: A probe that a modern server refuses for a missing capability leads to the older handshake
  releases: ">= 1.10.0"
  why: negotiateModern knows a modern server only by a result, or by the error for an unsupported version.
  source: client/protocol.go
  cells: [probe-missing-capability]
  rules: [inspect-400]
