title: The server ignores both the end of its stdin and SIGTERM
description: The specification names no time for ending it by force. This scenario allows one second after the close has returned.
transports: [stdio]
checks: all
server: {ignore: [stdin-eof, sigterm]}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {process: survivor}, count: 0, rule: stdio-shutdown}
  - {revisions: [2025-11-25], wire: {process: sigterm}, after: {tool: work}, rule: stdio-shutdown}
