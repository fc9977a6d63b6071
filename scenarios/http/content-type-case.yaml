title: The content type is written with capitals
description: HTTP compares media types without regard to case. MCP only ever spells them in lower case.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {content-type: Application/JSON}}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
