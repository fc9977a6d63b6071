title: Roots
duties:
  - text: Declare roots if they are offered.
    level: must
    links:
      2025-11-25: client/roots#capabilities
      2026-07-28: client/roots#capabilities
    tests:
      - {rule: declare-capabilities, standing: true}

  - text: Having declared listChanged, tell the server when the roots change.
    level: must
    links:
      2025-11-25: client/roots#root-list-changes
    tests:
      - {rule: roots-changed, scenarios: [root-added]}

  - text: Give each root as a file URI.
    level: must
    links:
      2025-11-25: client/roots#root
      2026-07-28: client/roots#root
    tests:
      - {rule: valid-message, scenarios: [roots-during-call]}
      - {rule: mrtr-inputs, scenarios: [roots-during-call]}

  - text: Without roots, answer roots/list with -32601.
    level: should
    links:
      2025-11-25: client/roots#error-handling
    tests:
      - {rule: undeclared-roots, scenarios: [undeclared-roots]}

  - text: Answer with -32603 when the roots cannot be listed.
    level: should
    links:
      2025-11-25: client/roots#error-handling
    untested: gap
    note: No step makes the application's handler fail.

  - text: Expose only roots that are permitted, checked against path traversal, and still accessible.
    level: must
    links:
      2025-11-25: client/roots#security-considerations
      2026-07-28: client/roots#security-considerations
    untested: host

  - text: Ask the user before exposing roots, and let them manage the roots.
    level: should
    links:
      2025-11-25: client/roots#implementation-guidelines
      2026-07-28: client/roots#implementation-guidelines
    untested: interface

  - text: Check that a root is accessible, and watch it for changes.
    level: should
    links:
      2025-11-25: client/roots#implementation-guidelines
      2026-07-28: client/roots#implementation-guidelines
    untested: host
