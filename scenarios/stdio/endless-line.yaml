title: The server writes 17 MiB with no newline, and never ends the line
description: No limit is specified. A client that is still waiting at its deadline has none, or a higher one.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/2239
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw: {text: "................................", times: 557056}
      - wait: forever
steps:
  - {call: work, timeout: 5s, expect: {outcome: error, rule: unbounded}}
recovery: {expect: [intact, reconnected, new-client], rule: recovery}
