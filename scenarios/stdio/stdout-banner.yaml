title: The server prints a banner on stdout before its first message
description: This is the most common fault of real stdio servers.
transports: [stdio]
checks: all
faults:
  - when: {kind: request}
    do:
      - raw: "Example server 1.0 is listening on stdio\n"
      - reply
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: garbage}}
  - {call: work, expect: {outcome: result, rule: garbage}}
expect:
  - {wire: {kind: invalid}, count: 0, rule: valid-stdin-only}
