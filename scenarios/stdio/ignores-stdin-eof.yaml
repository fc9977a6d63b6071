title: The server keeps running when its stdin ends
transports: [stdio]
server: {ignore: [stdin-eof]}
expect:
  - {wire: {process: survivor}, count: 0, rule: stdio-shutdown}
