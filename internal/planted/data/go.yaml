# Bugs to plant in the Go SDK. planted.go describes the keys.
- id: delete-without-version
  title: The DELETE has no MCP-Protocol-Version header
  file: mcp/streamable.go
  old: 'resp, err := c.client.Do(req); err'
  new: 'resp, err := func() (*http.Response, error) { req.Header.Del(protocolVersionHeader); return c.client.Do(req) }(); err'
  transport: http
  revision: 2025-11-25
  scenario: session-id-on-every-request
  caught-before: true
  quick: true
- id: resume-without-limit
  title: Resumptions that bring no new event are not counted against the limit
  file: mcp/streamable.go
  old: 'retriesWithoutProgress++'
  new: ""
  transport: http
  revision: 2025-11-25
  scenario: resume-same-id
  caught-before: true
- id: retry-in-microseconds
  title: An event's retry field is read as microseconds
  file: mcp/streamable.go
  old: 'time.Duration(n) * time.Millisecond'
  new: 'time.Duration(n) * time.Microsecond'
  transport: http
  revision: 2025-11-25
  scenario: retry-delay
  caught-before: true
- id: any-event-name
  title: An event with another name is taken for a message
  file: mcp/streamable.go
  old: 'evt.Name != "" && evt.Name != "message"'
  new: 'false'
  transport: http
  scenario: custom-event-first
  caught-before: true
- id: any-reply-ends-stream
  title: A call's stream is given up at the first reply to another request
  file: mcp/streamable.go
  old: 'jsonResp.ID == forCall.ID'
  new: 'jsonResp.ID != forCall.ID'
  transport: http
  revision: 2025-11-25
  scenario: stray-reply-first
  caught-before: true
- id: priming-id-lost
  title: The id of an event without data is not kept
  file: mcp/streamable.go
  old: 'if evt.ID != "" {'
  new: 'if evt.ID != "" && len(evt.Data) > 0 {'
  transport: http
  revision: 2025-11-25
  scenario: resume-after-close
  caught-before: true
- id: fatal-503
  title: HTTP 503 to one call ends the connection
  file: mcp/streamable.go
  old: 'http.StatusServiceUnavailable, // 503'
  new: ""
  transport: http
  revision: 2025-11-25
  scenario: status-503-and-504
  caught-before: false
- id: content-type-parameters
  title: A reply's content type is compared together with its parameters
  file: mcp/streamable.go
  old: 'contentType := baseMediaType(resp.Header.Get("Content-Type"))'
  new: 'contentType := strings.ToLower(resp.Header.Get("Content-Type"))'
  transport: http
  scenario: content-type-charset
  caught-before: true
- id: close-keeps-get
  title: Closing leaves the standalone GET open
  file: mcp/streamable.go
  old: "c.cancel()\n"
  new: "\n"
  transport: http
  revision: 2025-11-25
  scenario: session-id-on-every-request
  caught-before: true
- id: bad-version-keeps-session
  title: Connecting fails on an unsupported version, and leaves the session or process open
  file: mcp/client.go
  old: "_ = cs.Close()\n\t\treturn nil, unsupported"
  new: 'return nil, unsupported'
  revision: 2025-11-25
  scenario: unsupported-version
  caught-before: true
- id: kill-without-sigterm
  title: A server that outlives its stdin is killed with no SIGTERM first
  file: mcp/cmd.go
  old: 'syscall.SIGTERM'
  new: 'syscall.SIGKILL'
  transport: stdio
  scenario: ignores-sigterm
  caught-before: false
- id: line-limit-accumulates
  title: The limit on a line counts all lines since the start
  file: mcp/transport.go
  old: 'limiter.beginFrame(dec.InputOffset())'
  new: ""
  transport: stdio
  scenario: many-large-messages
  caught-before: false
- id: cr-kept
  title: The CR of a CRLF stays on a line of an event stream
  file: mcp/event.go
  old: 'TrimRight(line, "\r\n")'
  new: 'TrimRight(line, "\n")'
  transport: http
  scenario: crlf-line-ends
  caught-before: true
- id: cancel-never-sent
  title: The cancellation is sent under the context that has just ended, so it never leaves
  file: mcp/transport.go
  old: 'stop := context.WithTimeout(context.WithoutCancel(ctx),'
  new: 'stop := context.WithTimeout(ctx,'
  scenario: cancel-by-caller
  caught-before: true
- id: stop-at-empty-page
  title: Listing stops at a page with no items
  file: mcp/client.go
  old: '*nextCursorVal == ""'
  new: '*nextCursorVal == "" || len(items(res)) == 0'
  scenario: empty-page
  caught-before: true
- id: ttl-in-seconds
  title: ttlMs is read as seconds
  file: mcp/cache.go
  old: '*time.Millisecond'
  new: '*time.Second'
  revision: 2026-07-28
  scenario: ttl-passes
  caught-before: true
- id: wrong-cache-emptied
  title: A change of the prompts empties the cache of the tools
  file: mcp/client.go
  old: 'cs.promptsCache.invalidate()'
  new: 'cs.toolsCache.invalidate()'
  revision: 2026-07-28
  scenario: change-while-fresh
  caught-before: true
- id: prompt-retry-without-state
  title: The retry of prompts/get after input_required has no requestState
  file: mcp/mrtr.go
  old: "cp.RequestState = state\n\t\tretryParams = &cp\n\tcase *Read"
  new: "retryParams = &cp\n\tcase *Read"
  revision: 2026-07-28
  scenario: input-required-for-read-and-prompt
  caught-before: true
- id: name-not-encoded
  title: Mcp-Name is never put into Base64
  file: mcp/streamable_headers.go
  old: 'encodeHeaderValue(name); ok'
  new: 'name, true; ok'
  transport: http
  revision: 2026-07-28
  scenario: name-not-ascii
  caught-before: true
- id: server-requests-in-turn
  title: A request from the server holds up all its later messages until it is answered
  file: mcp/client.go
  old: 'jsonrpc2.Async(ctx)'
  new: '_ = jsonrpc2.Async'
  revision: 2025-11-25
  scenario: ping-during-elicitation
  caught-before: false
