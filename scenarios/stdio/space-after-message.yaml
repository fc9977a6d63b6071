title: A space follows the message on its line
description: JSON allows white space around a value, but MCP does not say that a line may hold more than its message.
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: "${reply} \n"
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: tolerance}
