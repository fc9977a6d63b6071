title: Tools, resources, prompts, completion and logging
duties:
  - text: Show which tools the model has and uses, and let a person deny a call.
    level: should
    links:
      2025-11-25: server/tools#user-interaction-model
      2026-07-28: server/tools#user-interaction-model
    untested: interface

  - text: Do not trust the annotations of a tool from an untrusted server.
    level: must
    links:
      2025-11-25: server/tools#tool
      2026-07-28: server/tools#tool
    untested: host

  - text: Tell tool names apart by case.
    level: should
    links:
      2025-11-25: server/tools#tool-names
      2026-07-28: server/tools#tool-names
    tests:
      - {rule: valid-message, scenarios: [names-differ-by-case]}

  - text: Keep the tools of several servers apart, and not by the servers' own names.
    level: should
    links:
      2026-07-28: server/tools#tool-names
    untested: host

  - text: Check a structured result against the tool's outputSchema.
    level: should
    links:
      2025-11-25: server/tools#output-schema
      2026-07-28: server/tools#output-schema
    tests:
      - {rule: validate-output, scenarios: [output-breaks-schema, default-dialect-broken]}

  - text: Give a tool's own error to the model.
    level: should
    links:
      2025-11-25: server/tools#error-handling
      2026-07-28: server/tools#error-handling
    tests:
      - {rule: tool-error-visible, scenarios: [tool-error, tool-error-with-output-schema]}

  - text: Show a call's arguments, and ask before a sensitive one.
    level: should
    links:
      2025-11-25: server/tools#security-considerations
      2026-07-28: server/tools#security-considerations
    untested: interface

  - text: Check a result before the model gets it.
    level: should
    links:
      2025-11-25: server/tools#security-considerations
      2026-07-28: server/tools#security-considerations
    tests:
      - {rule: validate-output, scenarios: [output-breaks-schema]}

  - text: Follow the rules for $ref when checking a tool's input or output.
    level: should
    links:
      2026-07-28: server/tools#security-considerations
    tests:
      - {rule: no-network-ref, scenarios: [network-ref]}
      - {rule: unresolved-ref, scenarios: [unresolved-ref]}

  - text: Give tool calls a timeout.
    level: should
    links:
      2025-11-25: server/tools#security-considerations
      2026-07-28: server/tools#security-considerations
    tests:
      - {rule: request-timeout, scenarios: [call-timeout]}

  - text: Keep an audit log of the use of tools.
    level: should
    links:
      2025-11-25: server/tools#security-considerations
      2026-07-28: server/tools#security-considerations
    untested: host

  - text: Still accept -32002 for a missing resource.
    level: should
    links:
      2026-07-28: server/resources#error-handling
    tests:
      - {rule: old-not-found-code, scenarios: [old-not-found-code]}

  - text: Control access to sensitive resources, and check permissions first.
    level: should
    links:
      2025-11-25: server/resources#security-considerations
      2026-07-28: server/resources#security-considerations
    untested: host

  - text: Follow the pages of a list of prompts.
    level: should
    links:
      2025-11-25: server/prompts#implementation-considerations
      2026-07-28: server/prompts#implementation-considerations
    tests:
      - {rule: missing-cursor, scenarios: [prompts-in-pages]}

  - text: Use prompts only if the server declared them.
    level: should
    links:
      2025-11-25: server/prompts#implementation-considerations
      2026-07-28: server/prompts#implementation-considerations
    tests:
      - {rule: negotiated-only, scenarios: [undeclared-capability, undeclared-in-discovery]}
    graded-lower: In 2026-07-28 a client need not ask for the server's capabilities at all.

  - text: Check what goes into and comes out of a prompt against injection.
    level: must
    links:
      2025-11-25: server/prompts#security
      2026-07-28: server/prompts#security
    untested: host

  - text: Cope with completions that are missing or partial.
    level: should
    links:
      2025-11-25: server/utilities/completion#implementation-considerations
      2026-07-28: server/utilities/completion#implementation-considerations
    tests:
      - {rule: valid-message, scenarios: [partial-completions]}

  - text: Hold back completion requests while the user types, and cache them where that helps.
    level: should
    links:
      2025-11-25: server/utilities/completion#implementation-considerations
      2026-07-28: server/utilities/completion#implementation-considerations
    untested: interface

  - text: Check the inputs of completions, limit their rate, and keep sensitive suggestions private.
    level: must
    links:
      2025-11-25: server/utilities/completion#security
      2026-07-28: server/utilities/completion#security
    untested: host

  - text: Check the fields of a log message.
    level: should
    links:
      2025-11-25: server/utilities/logging#security
      2026-07-28: server/utilities/logging#security
    tests:
      - {rule: validate-log, scenarios: [log-with-unknown-level]}

  - text: Limit the rate of log messages, control access to them, and watch for secrets.
    level: should
    links:
      2025-11-25: server/utilities/logging#security
      2026-07-28: server/utilities/logging#security
    untested: host
