title: The real server is a grandchild that keeps running when its stdin ends
description: Launchers such as npx and uvx start servers this way. Ending only the child leaves the server behind.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/issues/2023
transports: [stdio]
revisions: [2025-11-25]
checks: {except: [nothing-left]} # The expectation below asks that.
server: {grandchild: true, ignore: [stdin-eof]}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {process: survivor}, count: 0, rule: no-orphans}
