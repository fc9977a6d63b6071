title: Streamable HTTP
duties:
  - text: Send each message as the whole body of its own POST.
    level: must
    links:
      2025-11-25: basic/transports#sending-messages-to-the-server
      2026-07-28: basic/transports/streamable-http#sending-messages
    tests:
      - {rule: valid-post-body, standing: true}

  - text: List both JSON and event streams in the Accept header of a POST.
    level: must
    links:
      2025-11-25: basic/transports#sending-messages-to-the-server
      2026-07-28: basic/transports/streamable-http#sending-messages
    tests:
      - {rule: accept-header, standing: true}

  - text: Accept a reply as a JSON body and as an event stream.
    level: must
    links:
      2025-11-25: basic/transports#sending-messages-to-the-server
      2026-07-28: basic/transports/streamable-http#sending-messages
    tests:
      - {rule: json-and-sse, scenarios: [json-then-sse, content-type-charset]}
      - {rule: sse-framing, scenarios: [comment-lines, several-data-lines]}

  - text: Post no responses.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#sending-messages
    tests:
      - {rule: no-posted-responses, scenarios: [forbidden-ping, garbage-before-reply]}

  - text: Reconnect when the server closes a stream after an event id.
    level: should
    links:
      2025-11-25: basic/transports#sending-messages-to-the-server
    tests:
      - {rule: sse-reconnect, scenarios: [resume-after-close, resume-several-times]}

  - text: Wait as long as the retry field says before reconnecting.
    level: must
    links:
      2025-11-25: basic/transports#sending-messages-to-the-server
    tests:
      - {rule: sse-retry-delay, scenarios: [retry-delay]}

  - text: Cancel with a notification, and not by disconnecting alone.
    level: should
    links:
      2025-11-25: basic/transports#sending-messages-to-the-server
    tests:
      - {rule: http-cancel, scenarios: [cancel-by-caller]}

  - text: List event streams in the Accept header of a GET.
    level: must
    links:
      2025-11-25: basic/transports#listening-for-messages-from-the-server
    tests:
      - {rule: accept-header, standing: true}

  - text: Resume by a GET with the last event id that was received.
    level: should
    links:
      2025-11-25: basic/transports#resumability-and-redelivery
    tests:
      - {rule: sse-last-event-id, scenarios: [resume-after-half-an-event, resume-several-times]}

  - text: Handle the session id securely.
    level: must
    links:
      2025-11-25: basic/transports#session-management
    tests:
      - {rule: origin-bound-headers, scenarios: [session-id-follows-redirect]}
    graded-lower: The text does not say that a redirect to another origin is insecure.

  - text: Send the session id with every later request.
    level: must
    links:
      2025-11-25: basic/transports#session-management
    tests:
      - {rule: send-session-id, standing: true}
      - {rule: send-session-id, scenarios: [session-id-on-every-request]}

  - text: After a 404 for the session, start a new one without the old id.
    level: must
    links:
      2025-11-25: basic/transports#session-management
    tests:
      - {rule: reinit-on-404, scenarios: [session-expired, session-expired-on-resume]}
      - {rule: fresh-initialize, standing: true}

  - text: End a session that is no longer needed with DELETE.
    level: should
    links:
      2025-11-25: basic/transports#session-management
    tests:
      - {rule: delete-session, scenarios: [delete-on-close]}

  - text: Send MCP-Protocol-Version with every request, in 2025-11-25 from the handshake on.
    level: must
    links:
      2025-11-25: basic/transports#protocol-version-header
      2026-07-28: basic/transports/streamable-http#protocol-version-header
    tests:
      - {rule: version-header, standing: true}
      - {rule: version-header, scenarios: [redirect-307]}

  - text: Name the agreed version in that header.
    level: should
    links:
      2025-11-25: basic/transports#protocol-version-header
    tests:
      - {rule: negotiated-header, scenarios: [older-version]}

  - text: Name the same version in that header as in the body.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#protocol-version-header
    tests:
      - {rule: version-header, standing: true}

  - text: Send Mcp-Method with every request, and Mcp-Name with a call, a read or a prompt.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#standard-request-headers
    tests:
      - {rule: mirror-headers, standing: true}

  - text: Encode an Mcp-Name that a header cannot carry.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#standard-request-headers
    tests:
      - {rule: mirror-headers, scenarios: [name-not-ascii]}

  - text: Mirror each argument that has x-mcp-header into a header, also from a nested object.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#client-behavior
    tests:
      - {rule: mirror-headers, scenarios: [header-values-of-each-type]}

  - text: Write integers in decimal and booleans in lower case.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#value-encoding
    tests:
      - {rule: mirror-headers, scenarios: [header-values-of-each-type]}

  - text: Leave the header out for an argument that is null or absent.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#server-behavior-for-custom-headers
    tests:
      - {rule: mirror-headers, scenarios: [header-values-of-each-type]}

  - text: Encode a value in Base64, between the exact markers, if a header cannot carry it.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#value-encoding
    tests:
      - {rule: mirror-headers, scenarios: [unsafe-header-value, header-values-to-encode]}

  - text: Also encode a value that looks as if it were encoded.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#value-encoding
    tests:
      - {rule: mirror-headers, scenarios: [header-values-to-encode]}

  - text: Leave a tool with an invalid x-mcp-header out of the list.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#schema-extension
    tests:
      - {rule: drop-bad-header-tool, scenarios: [invalid-header-annotation, every-bad-header-annotation]}

  - text: Log a warning about such a tool.
    level: should
    links:
      2026-07-28: basic/transports/streamable-http#schema-extension
    tests:
      - {rule: warn-bad-header-tool, scenarios: [invalid-header-annotation]}

  - text: After -32020 for a mirrored argument, list the tools and call again.
    level: should
    links:
      2026-07-28: basic/transports/streamable-http#client-behavior
    tests:
      - {rule: header-mismatch-retry, scenarios: [header-mismatch]}

  - text: Compare header names without regard to case.
    level: must
    links:
      2026-07-28: basic/transports/streamable-http#case-sensitivity
    tests:
      - {rule: json-and-sse, scenarios: [header-names-case]}

  - text: Send a request whose stream broke again, under a new id.
    level: must
    links:
      2026-07-28: changelog#major-changes
    tests:
      - {rule: reissue-lost-request, scenarios: [reissue-after-cut]}
