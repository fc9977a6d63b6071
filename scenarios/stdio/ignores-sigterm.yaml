title: The server ignores both the end of its stdin and SIGTERM
transports: [stdio]
server: {ignore: [stdin-eof, sigterm]}
expect:
  - {wire: {process: survivor}, count: 0, rule: stdio-shutdown}
