title: Two replies arrive in one write
transports: [stdio]
revisions: [2025-11-25]
checks: all
faults:
  - when: {step: first}
    do:
      - wait: forever
  - when: {step: second}
    do:
      - raw: |
          {"jsonrpc":"2.0","id":${id:first},"result":{"resultType":"complete","content":[]}}
          ${reply}
steps:
  - {call: work, as: first, background: true, expect: {outcome: result, rule: stdio-framing}}
  - {call: work, as: second, expect: {outcome: result, rule: stdio-framing}}
