title: The server exits only when its stdin ends
description: Closing stdin is the one portable signal, and gives the server the chance to save its work. This server then exits at once, so a client that waits has no need of SIGTERM.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/issues/579
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1836
transports: [stdio]
checks: all
server: {ignore: [sigterm]}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {process: stdin-eof}, after: {tool: work}, rule: stdio-shutdown}
  - {wire: {process: sigterm}, after: {tool: work}, count: 0, rule: stdio-shutdown}
