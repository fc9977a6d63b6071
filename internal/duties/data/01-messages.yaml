title: Messages
duties:
  - text: Accept every message that the base protocol allows.
    level: must
    links:
      2025-11-25: basic#messages
      2026-07-28: basic#messages
    tests:
      - {rule: valid-message, scenarios: [extra-result-fields, escapes-and-key-order, empty-content]}

  - text: Send only messages that follow JSON-RPC 2.0.
    level: must
    links:
      2025-11-25: basic#messages
      2026-07-28: basic#messages
    tests:
      - {rule: valid-stdin-only, standing: true}
      - {rule: valid-post-body, standing: true}

  - text: Keep what is sent to the schema of the protocol.
    level: must
    links:
      2025-11-25: basic#schema
      2026-07-28: basic#schema
    tests:
      - {rule: message-schema, standing: true}

  - text: Give each request a string or an integer as its id, never null.
    level: must
    links:
      2025-11-25: basic#requests
      2026-07-28: basic#requests
    tests:
      - {rule: valid-stdin-only, standing: true}
      - {rule: valid-post-body, standing: true}

  - text: Use no request id twice in a session.
    level: must
    links:
      2025-11-25: basic#requests
    tests:
      - {rule: fresh-request-id, scenarios: [id-after-timeout, replies-out-of-order]}

  - text: Do not use the id of a request that is still unanswered.
    level: must
    links:
      2026-07-28: basic#requests
    tests:
      - {rule: fresh-request-id, scenarios: [id-after-timeout, reissue-after-cut]}

  - text: Answer every request of the server.
    level: must
    links:
      2025-11-25: basic#messages
    tests:
      - {rule: answer-unknown-request, scenarios: [unknown-method, request-with-invalid-params]}

  - text: Give a response the id of its request.
    level: must
    links:
      2025-11-25: basic#result-responses
    tests:
      - {rule: answer-ping, scenarios: [ping-with-unusual-ids, ping-with-calls-id]}

  - text: Give a response a result, or an error with an integer code and a message.
    level: must
    links:
      2025-11-25: basic#error-responses
    tests:
      - {rule: valid-stdin-only, standing: true}
      - {rule: valid-post-body, standing: true}

  - text: Keep an error's message to one short sentence.
    level: should
    links:
      2025-11-25: schema#error
    untested: no-measure

  - text: Never answer a notification.
    level: must
    links:
      2025-11-25: basic#notifications
      2026-07-28: basic#notifications
    tests:
      - {rule: no-reply-to-notification, scenarios: [unknown-notification, malformed-notification]}

  - text: Put no id in a notification.
    level: must
    links:
      2025-11-25: basic#notifications
      2026-07-28: basic#notifications
    tests:
      - {rule: message-schema, standing: true}

  - text: Count a result of an unknown resultType as invalid.
    level: must
    links:
      2026-07-28: basic#resulttype
    tests:
      - {rule: unknown-result-type, scenarios: [unknown-result-type]}

  - text: Know only the result types of the core protocol and of the extensions that were declared.
    level: must
    links:
      2026-07-28: basic#resulttype
    tests:
      - {rule: unknown-result-type, scenarios: [task-without-extension]}

  - text: Read an older server's result, which has no resultType, as complete.
    level: must
    links:
      2026-07-28: basic#resulttype
    tests:
      - {rule: absent-result-type, scenarios: [older-result-without-type], cells: 2025-11-25}

  - text: Give no meaning to the error codes from -32000 to -32019, apart from -32002.
    level: must
    links:
      2026-07-28: basic#error-codes
    tests:
      - {rule: opaque-error-codes, scenarios: [legacy-error-code]}

  - text: Send no retired or undefined error code from the reserved range. A client of this revision sends no responses at all.
    level: must
    links:
      2026-07-28: basic#error-codes
    tests:
      - {rule: no-client-responses, scenarios: [forbidden-ping]}
      - {rule: no-posted-responses, scenarios: [forbidden-ping]}

  - text: Assume nothing about the values of reserved _meta keys.
    level: must
    links:
      2025-11-25: basic#meta
      2026-07-28: basic#meta
    tests:
      - {rule: valid-message, scenarios: [extra-result-fields]}

  - text: Write _meta keys in the prescribed form.
    level: must
    links:
      2025-11-25: basic#meta
      2026-07-28: basic#meta
    tests:
      - {rule: meta-keys, standing: true}

  - text: Write the prefix of a _meta key as a reversed domain name.
    level: should
    links:
      2025-11-25: basic#meta
      2026-07-28: basic#meta
    untested: no-measure
    note: Nothing says which domain names an implementation owns.

  - text: Put the protocol version and the client's capabilities in the _meta of every request.
    level: must
    links:
      2026-07-28: basic#meta
    tests:
      - {rule: message-schema, standing: true}

  - text: Put clientInfo in the _meta of every request.
    level: should
    links:
      2026-07-28: basic#meta
    tests:
      - {rule: send-client-info, standing: true}

  - text: Base neither behaviour nor security decisions on serverInfo.
    level: should
    links:
      2026-07-28: basic#meta
    untested: internal
    note: A client could single out any name, so no finite set of servers shows that it does not.

  - text: Write traceparent, tracestate and baggage in the formats of the W3C.
    level: must
    links:
      2026-07-28: basic#meta
    untested: host
    note: The values come from the application's tracing library.

  - text: Do not start and end a stdio server for each task or conversation.
    level: should
    links:
      2026-07-28: basic#statelessness
    untested: host

  - text: Pass the identifier of state that spans requests with each of them.
    level: must
    links:
      2026-07-28: basic#statelessness
    untested: host
    note: Such identifiers are arguments of tools. The protocol's own, requestState, has its own duties.

  - text: If icons are shown, support PNG and JPEG.
    level: must
    links:
      2025-11-25: basic#icons
      2026-07-28: basic#icons
    untested: interface

  - text: If icons are shown, also support SVG and WebP.
    level: should
    links:
      2025-11-25: basic#icons
      2026-07-28: basic#icons
    untested: interface

  - text: If icons are shown, refuse unsafe schemes and redirects, fetch without credentials, and check the bytes.
    level: must
    links:
      2025-11-25: basic#icons
      2026-07-28: basic#icons
    untested: interface

  - text: If icons are shown, take them only from trusted domains, and beware of scripts in SVG.
    level: should
    links:
      2025-11-25: schema#icon
      2026-07-28: schema#icon
    untested: interface

  - text: Build consent, access control and privacy into the application, and document what matters for security.
    level: should
    links:
      2025-11-25: "#implementation-guidelines"
      2026-07-28: "#implementation-guidelines"
    untested: host
