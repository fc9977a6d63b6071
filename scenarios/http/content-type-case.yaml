title: The content type is written with capitals
description: HTTP compares media types without regard to case. MCP only ever spells them in lower case.
transports: [http]
faults:
  - do:
      - http: {status: 200, headers: {content-type: Application/JSON}}
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
