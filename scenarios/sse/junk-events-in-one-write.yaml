title: One write of 50,000 events with no data comes before the reply
description: A parser that calls itself to skip an event runs out of stack.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1146
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: {text: "event:x\n\n", times: 50000}
      - raw: "data: ${reply}\n\n"
steps:
  - {call: work, expect: {outcome: result, rule: tolerance}}
