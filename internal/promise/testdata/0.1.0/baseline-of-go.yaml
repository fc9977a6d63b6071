# Cells that are known not to pass and recover, for mcp-matrix run --baseline.
# --update-baseline rewrites this file, and keeps each entry's reason and comments.
format: 1
adapters:
  go:
    - scenario: accepted-for-request
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: c165ee41
    - scenario: bad-json-body
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 1d720b02
    - scenario: batch-reply
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 836cee03
    - scenario: bom-before-message
      cells: [stdio/2025-11-25, stdio/2026-07-28]
      verdict: pass
      recovery: new-client
      digest: 388b43f8
    - scenario: byte-order-mark
      cells: [http/2025-11-25]
      verdict: fail
      digest: 1df2a036
    - scenario: close-while-server-silent
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: d733321b
    - scenario: close-with-call-in-flight
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 391d5b97
    - scenario: cr-line-ends
      cells: [http/2025-11-25]
      verdict: fail
      digest: 38d1257c
    - scenario: cursor-loop
      cells: [http/2025-11-25]
      verdict: differs
      digest: 80c32731
    - scenario: cut-during-initialize
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: b08b4a43
    - scenario: delete-refused
      cells: [http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: edd76178
    - scenario: empty-200
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 9e76184d
    - scenario: empty-cursor
      cells: [http/2026-07-28]
      verdict: fail
      digest: abba2a04
    - scenario: error-code-not-integer
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 54f52369
    - scenario: error-without-id-inside-403
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: de693683
    - scenario: error-without-id-inside-403
      cells: [http/2026-07-28]
      verdict: differs
      digest: de693683
    - scenario: event-id-without-resumption
      cells: [http/2026-07-28]
      verdict: differs
      recovery: new-client
      digest: 3e1bed23
    - scenario: exit-after-reply
      cells: [stdio/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: f4ffdf10
    - scenario: exit-at-start
      cells: [stdio/2025-11-25, stdio/2026-07-28]
      verdict: pass
      recovery: new-client
      digest: b1c2a5c3
    - scenario: exit-during-call
      cells: [stdio/2025-11-25, stdio/2026-07-28]
      verdict: differs
      recovery: new-client
      digest: e6dda629
    - scenario: exit-mid-message
      cells: [stdio/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 0b398924
    - scenario: exit-with-calls-in-flight
      cells: [stdio/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 80c35ac0
    - scenario: forbidden-ping
      cells: [stdio/2026-07-28, http/2026-07-28]
      verdict: fail
      digest: 9ee2117a
    - scenario: garbage-before-reply
      cells: [stdio/2025-11-25, stdio/2026-07-28, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: a3626af6
    - scenario: garbage-before-reply
      cells: [http/2026-07-28]
      verdict: differs
      digest: a3626af6
    - scenario: garbage-on-get-stream
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: a6b8a3dd
    - scenario: get-dropped
      cells: [http/2025-11-25]
      verdict: differs
      digest: 01b44a4f
    - scenario: get-head-withheld
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 2a6b380b
    - scenario: get-stream-storm
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: "432763e3"
    - scenario: huge-reply
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 63fd34e0
    - scenario: initialize-error
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 7ad760c6
    - scenario: initialize-unanswered
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 9ded6d8e
    - scenario: initialized-unanswered
      cells: [http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: d0a8a766
    - scenario: json-body-cut
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: f520fed1
    - scenario: json-body-stalls
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 2cf950e7
    - scenario: json-that-is-no-message
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 90fd80ad
    - scenario: keepalive-unanswered
      cells: [stdio/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 6e01673a
    - scenario: line-not-utf8
      cells: [stdio/2025-11-25, stdio/2026-07-28]
      verdict: differs
      recovery: new-client
      digest: 308d2dfb
    - scenario: listen-ended-by-cancel
      cells: [stdio/2026-07-28]
      verdict: differs
      digest: 6ff6eca5
    - scenario: listen-process-exits
      cells: [stdio/2026-07-28]
      verdict: differs
      recovery: new-client
      digest: 68d37764
    - scenario: malformed-reply-beside-call
      cells: [stdio/2025-11-25, stdio/2026-07-28, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: af8bb1d6
    - scenario: missing-jsonrpc
      cells: [stdio/2025-11-25, stdio/2026-07-28, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 630b5e38
    - scenario: no-content-type
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: e656902f
    - scenario: no-shared-version
      cells: [stdio/2026-07-28, http/2026-07-28]
      verdict: warn
      recovery: new-client
      digest: c14f2f22
    - scenario: not-found-without-session
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: e73be336
    - scenario: null-id-error
      cells: [stdio/2025-11-25, stdio/2026-07-28, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: d270d785
    - scenario: null-result
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      digest: 8793feff
    - scenario: orphaned-grandchild
      cells: [stdio/2025-11-25]
      verdict: differs
      digest: d6daa872
    - scenario: output-breaks-schema
      cells: [http/2025-11-25, http/2026-07-28]
      verdict: warn
      digest: 60ef8d72
    - scenario: output-missing
      cells: [http/2025-11-25]
      verdict: differs
      digest: 4e8e1309
    - scenario: print-without-newline
      cells: [stdio/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: cd7d8448
    - scenario: probe-ends-server
      cells: [stdio/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 3b32dc7c
    - scenario: probe-missing-capability
      cells: [http/2026-07-28]
      verdict: warn
      recovery: new-client
      digest: 5a1cc353
    - scenario: probe-unanswered
      cells: [stdio/2025-11-25]
      verdict: warn
      recovery: new-client
      digest: c420e1f7
    - scenario: reissue-after-cut
      cells: [http/2026-07-28]
      verdict: differs
      digest: a20b486c
    - scenario: replay-after-resume
      cells: [http/2025-11-25]
      verdict: differs
      digest: ceed6a85
    - scenario: restart-during-call
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 4cff45b2
    - scenario: resume-keeps-event-id
      cells: [http/2025-11-25]
      verdict: differs
      digest: b72b6e49
    - scenario: resume-refused
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 78c32be6
    - scenario: session-expired
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 462ebb86
    - scenario: session-expired-beside-call
      cells: [http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 1eb213fd
    - scenario: session-expired-during-call
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: cec12fa5
    - scenario: session-expired-every-time
      cells: [http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 5b7f3640
    - scenario: session-expired-on-resume
      cells: [http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: b02a81cb
    - scenario: session-id-changes
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 5580ec58
    - scenario: space-after-message
      cells: [stdio/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 8dd7fb55
    - scenario: stale-cursor
      cells: [http/2026-07-28]
      verdict: differs
      digest: ce9a1481
    - scenario: status-401
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 9a5e5e7e
    - scenario: status-401-on-connect
      cells: [http/2025-11-25, http/2026-07-28]
      verdict: pass
      recovery: new-client
      digest: 8fc49fd4
    - scenario: status-403-scope
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 458e4539
    - scenario: status-413
      cells: [http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 367ef1a3
    - scenario: status-503-on-connect
      cells: [http/2026-07-28]
      verdict: pass
      recovery: new-client
      digest: 2184a79b
    - scenario: stdout-banner
      cells: [stdio/2025-11-25, stdio/2026-07-28]
      verdict: differs
      recovery: new-client
      digest: 4f356d18
    - scenario: stdout-closed
      cells: [stdio/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: 676d6e2d
    - scenario: text-for-reply
      cells: [http/2025-11-25, http/2026-07-28]
      verdict: differs
      recovery: new-client
      digest: e137fa0a
    - scenario: two-subscriptions
      cells: [stdio/2026-07-28]
      verdict: skip
      digest: 58b3a908
    - scenario: undeclared-capability
      cells: [http/2025-11-25]
      verdict: differs
      digest: d3c998ed
    - scenario: undeclared-roots
      cells: [http/2025-11-25]
      verdict: skip
      digest: 0b3ccb86
    - scenario: undeclared-url-mode
      cells: [http/2025-11-25]
      verdict: fail
      digest: f27bdde1
    - scenario: unknown-result-type
      cells: [stdio/2026-07-28, http/2026-07-28]
      verdict: fail
      digest: e24f8714
    - scenario: unsupported-version
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: pass
      recovery: new-client
      digest: e36b46a5
    - scenario: wrong-jsonrpc-version
      cells: [stdio/2025-11-25, stdio/2026-07-28, http/2025-11-25]
      verdict: differs
      recovery: new-client
      digest: 8ec56361
