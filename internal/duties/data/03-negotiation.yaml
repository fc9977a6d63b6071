title: Lifecycle and versions
duties:
  - text: Begin with initialize.
    level: must
    links:
      2025-11-25: basic/lifecycle#initialization
    tests:
      - {rule: initialize-first, standing: true}

  - text: Put a version, the capabilities and the client's name in initialize.
    level: must
    links:
      2025-11-25: basic/lifecycle#initialization
    tests:
      - {rule: message-schema, standing: true}

  - text: Send notifications/initialized once initialize has succeeded.
    level: must
    links:
      2025-11-25: basic/lifecycle#initialization
    tests:
      - {rule: send-initialized, standing: true}

  - text: Send no request but ping before initialize is answered.
    level: should
    links:
      2025-11-25: basic/lifecycle#initialization
    tests:
      - {rule: no-early-requests, standing: true}

  - text: Offer a version that the client supports, so that it can go on when the server agrees.
    level: must
    links:
      2025-11-25: basic/lifecycle#version-negotiation
    tests:
      - {rule: valid-message, scenarios: [unknown-capabilities]}

  - text: Offer the latest version that the client supports.
    level: should
    links:
      2025-11-25: basic/lifecycle#version-negotiation
    untested: gap
    note: A server would have to answer with a later version than the one offered, and see the client accept it.

  - text: Disconnect when the server answers with a version that the client does not support. The schema's comment says MUST.
    level: should
    links:
      2025-11-25: basic/lifecycle#version-negotiation
    tests:
      - {rule: unsupported-version, scenarios: [unsupported-version]}

  - text: Keep to the version that was agreed.
    level: must
    links:
      2025-11-25: basic/lifecycle#operation
    tests:
      - {rule: message-schema, standing: true}

  - text: Use only the capabilities that were negotiated.
    level: must
    links:
      2025-11-25: basic/lifecycle#operation
    tests:
      - {rule: negotiated-only, scenarios: [undeclared-capability]}

  - text: Be ready for a failed negotiation and for timeouts.
    level: should
    links:
      2025-11-25: basic/lifecycle#error-handling
    tests:
      - {rule: unsupported-version, scenarios: [unsupported-version]}
      - {rule: request-timeout, scenarios: [initialize-unanswered]}

  - text: After -32022, retry with a version that both sides support, or report an error.
    level: should
    links:
      2026-07-28: basic/versioning#protocol-version-negotiation
    tests:
      - {rule: version-retry, scenarios: [no-shared-version]}

  - text: Name extensions as _meta keys are named, with a prefix.
    level: must
    links:
      2026-07-28: basic/versioning#extension-negotiation
    tests:
      - {rule: meta-keys, standing: true}

  - text: Where only the client supports an extension, do without it or refuse the request.
    level: must
    links:
      2026-07-28: basic/versioning#extension-negotiation
    untested: absent

  - text: Remember which era a server belongs to.
    level: should
    links:
      2026-07-28: basic/versioning#backward-compatibility-with-initialization-based-versions
    tests:
      - {rule: cache-era, scenarios: [probe-refused], cells: 2025-11-25}

  - text: On stdio, send server/discover before any other request.
    level: should
    links:
      2026-07-28: basic/transports/stdio#backward-compatibility
    tests:
      - {rule: probe-first, scenarios: [probe-first]}

  - text: On stdio, do not tie the fallback to one error code.
    level: must
    links:
      2026-07-28: basic/transports/stdio#backward-compatibility
    tests:
      - {rule: fallback-any-error, scenarios: [probe-invalid-request, probe-own-error-code], cells: 2025-11-25}

  - text: Read the body of a 400 before falling back to initialize.
    level: should
    links:
      2026-07-28: basic/transports/streamable-http#backward-compatibility
    tests:
      - {rule: inspect-400, scenarios: [probe-missing-capability]}
      - {rule: probe-fallback, scenarios: [probe-400-without-id], cells: 2025-11-25}

  - text: Adopt no deprecated feature in a new implementation, and move away from those in use.
    level: should
    links:
      2026-07-28: deprecated#deprecated
    untested: host
    note: It is a choice of what to build, and a client that has such a feature still conforms.
