title: A kept-alive connection is closed after the server has read a second call
description: HTTP libraries take this for a stale connection, and some send the request again. The tool would then run twice.
transports: [http]
revisions: [2025-11-25]
checks: all
server: {replies: json}
faults:
  - when: {step: payment}
    do:
      - close: drop
steps:
  - {call: work, as: warm-up}
  - {call: work, as: payment, expect: {outcome: error, rule: silent-retry}}
expect:
  - {wire: {step: payment, kind: request}, count: 1, rule: silent-retry}
