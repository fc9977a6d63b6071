title: The server ignores both the end of its stdin and SIGTERM
transports: [stdio]
server: {ignore: [stdin-eof, sigterm]}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {process: survivor}, count: 0, rule: stdio-shutdown}
