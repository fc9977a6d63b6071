title: JSON Schema
duties:
  - text: Support JSON Schema 2020-12.
    level: must
    links:
      2025-11-25: basic#implementation-requirements
      2026-07-28: basic#implementation-requirements
    tests:
      - {rule: default-dialect, scenarios: [declared-2020-12]}

  - text: Read a schema that names no dialect as 2020-12.
    level: must
    links:
      2025-11-25: basic#implementation-requirements
      2026-07-28: basic#implementation-requirements
    tests:
      - {rule: default-dialect, scenarios: [default-dialect]}
      - {rule: validate-output, scenarios: [default-dialect-broken]}

  - text: Read a schema by the dialect that it declares.
    level: must
    links:
      2025-11-25: basic#implementation-requirements
      2026-07-28: basic#implementation-requirements
    tests:
      - {rule: default-dialect, scenarios: [declared-2020-12]}
      - {rule: other-dialects, scenarios: [declared-draft-07]}

  - text: Return an error for a dialect that is not supported.
    level: must
    links:
      2025-11-25: basic#implementation-requirements
      2026-07-28: basic#implementation-requirements
    tests:
      - {rule: unknown-dialect, scenarios: [unknown-dialect]}

  - text: Document the dialects that are supported.
    level: should
    links:
      2025-11-25: basic#implementation-requirements
      2026-07-28: basic#implementation-requirements
    untested: documentation

  - text: Do not fetch a $ref from the network by default.
    level: must
    links:
      2026-07-28: basic#ref-resolution
    tests:
      - {rule: no-network-ref, scenarios: [network-ref]}

  - text: Where the application turns such fetching on, limit its hosts, time and size, and log it.
    level: should
    links:
      2026-07-28: basic#ref-resolution
    untested: absent

  - text: Reject a schema whose external $ref cannot be resolved.
    level: should
    links:
      2026-07-28: basic#ref-resolution
    tests:
      - {rule: unresolved-ref, scenarios: [unresolved-ref]}

  - text: Bound the work that one schema can cause.
    level: should
    links:
      2026-07-28: basic#composition-keyword-resource-use
    tests:
      - {rule: bounded-validation, scenarios: [endless-schema]}
