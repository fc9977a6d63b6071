title: An event grows past 18 MiB over many data lines, and never ends
description: No limit is specified. A client that has none keeps all that a server sends in memory, until the call's deadline.
references:
  - https://github.com/modelcontextprotocol/java-sdk/pull/1102
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - raw:
          text: "data: 0123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789\n"
          times: 190000
      - wait: forever
steps:
  - {call: work, timeout: 5s, expect: {outcome: error, rule: unbounded}}
