# Bugs to plant in the Python SDK. planted.go describes the keys.
- id: get-without-event-id
  title: The standalone stream is opened again without Last-Event-ID
  file: mcp/client/streamable_http.py
  old: 'if last_event_id:'
  new: 'if False:'
  transport: http
  revision: 2025-11-25
  scenario: get-stream-closed
  caught-before: false
- id: failed-resume-uncounted
  title: A resumption that fails is not counted against the limit
  file: mcp/client/streamable_http.py
  old: "attempt + 1, cause)\n\n"
  new: "attempt, cause)\n\n"
  transport: http
  revision: 2025-11-25
  scenario: resume-refused
  caught-before: true
- id: stale-event-id
  title: A second resumption names the same event as the first
  file: mcp/client/streamable_http.py
  old: '(ctx, reconnect_last_event_id,'
  new: '(ctx, last_event_id,'
  transport: http
  revision: 2025-11-25
  scenario: resume-several-times
  caught-before: true
- id: accepted-request-waits
  title: A request that gets HTTP 202 waits for its deadline
  file: mcp/client/streamable_http.py
  old: "Accepted\")\n"
  new: "Accepted\")\n                return\n"
  transport: http
  scenario: accepted-for-request
  caught-before: true
- id: error-keeps-null-id
  title: The JSON-RPC error in an HTTP error keeps its own id, so one with a null id reaches no caller
  file: mcp/client/streamable_http.py
  old: 'id=message.id, error=parsed.error'
  new: 'id=parsed.id, error=parsed.error'
  transport: http
  scenario: null-id-inside-error-status
  caught-before: false
- id: cancel-keeps-stream
  title: Cancelling a call leaves its response stream open
  file: mcp/client/streamable_http.py
  old: "post.scope.cancel()\n            return"
  new: 'return'
  transport: http
  revision: 2026-07-28
  scenario: cancel-by-caller
  caught-before: true
- id: probe-version-on-initialize
  title: After a refused probe, initialize has the probe's version in its header
  file: mcp/client/streamable_http.py
  old: 'self._protocol_version_header = None'
  new: 'pass'
  transport: http
  revision: 2025-11-25
  scenario: probe-refused
  caught-before: false
- id: get-failures-accumulate
  title: The standalone stream's failures add up although it worked in between
  file: mcp/client/streamable_http.py
  old: "   attempt = 0\n"
  new: "   pass\n"
  transport: http
  revision: 2025-11-25
  scenario: get-stream-flaky
  caught-before: false
- id: partial-line-dropped
  title: The start of a line is lost when it arrives together with the end of the line before
  file: mcp/client/stdio.py
  old: 'pending = [rest]'
  new: 'pending = []'
  transport: stdio
  scenario: message-and-a-half
  caught-before: false
- id: unicode-line-ends
  title: Unicode line separators end a message
  file: mcp/client/stdio.py
  old: '.split("\n")'
  new: '.replace("\u2028", "\n").replace("\u2029", "\n").split("\n")'
  transport: stdio
  scenario: unicode-line-separators
  caught-before: true
- id: only-child-ended
  title: Closing ends the server's first process, and not that one's children
  file: mcp/client/stdio.py
  old: 'await _terminate_process_tree(process)'
  new: 'process.kill()'
  transport: stdio
  scenario: orphaned-grandchild
  caught-before: true
- id: timeout-without-cancel
  title: A call that times out is not cancelled
  file: mcp/shared/jsonrpc_dispatcher.py
  old: 'if plan.cancel_on_abandon:'
  new: 'if False:'
  scenario: cancel-on-timeout
  caught-before: true
- id: initialize-cancelled
  title: An initialize that is given up is cancelled
  file: mcp/client/session.py
  old: "opts[\"cancel_on_abandon\"] = False\n\n"
  new: "pass\n\n"
  revision: 2025-11-25
  scenario: initialize-unanswered
  caught-before: true
- id: server-cancel-ignored
  title: The server's cancellation of its own request is ignored, and the request is answered
  file: mcp/shared/jsonrpc_dispatcher.py
  old: 'if rid is not None and'
  new: 'if rid is None and'
  revision: 2025-11-25
  scenario: elicitation-cancelled
  caught-before: true
- id: integer-total-lost
  title: The total of a progress notification is lost if it is an integer
  file: mcp/shared/jsonrpc_dispatcher.py
  old: 'isinstance(total, int | float)'
  new: 'isinstance(total, float)'
  scenario: progress-total-and-message
  caught-before: false
- id: any-version-accepted
  title: The result of initialize may name any version
  file: mcp/client/session.py
  old: 'result.protocol_version not in HANDSHAKE_PROTOCOL_VERSIONS'
  new: 'False'
  revision: 2025-11-25
  scenario: unsupported-version
  caught-before: true
- id: tool-error-validated
  title: A tool's own error is checked against its outputSchema
  file: mcp/client/session.py
  old: ' and not result.is_error:'
  new: ':'
  scenario: tool-error-with-output-schema
  caught-before: true
- id: stale-validator
  title: A tool whose outputSchema has changed is still checked against the old one
  file: mcp/client/session.py
  old: 'del self._tool_output_validators[tool.name]'
  new: 'pass'
  scenario: schema-changes-between-lists
  caught-before: false
- id: cache-ignores-cursor
  title: A request for a later page is answered from the cache of the first
  file: mcp/client/client.py
  old: 'if cursor is not None:'
  new: 'if False:'
  revision: 2026-07-28
  scenario: page-by-cursor
  caught-before: false
- id: state-rounds-uncounted
  title: Rounds of input_required that bring only state are not counted against the limit
  file: mcp/client/_input_required.py
  old: 'rounds += 1'
  new: 'rounds += bool(current.input_requests)'
  revision: 2026-07-28
  scenario: input-required-endless-state
  caught-before: false
