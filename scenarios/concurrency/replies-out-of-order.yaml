title: Three calls are answered in reverse order
transports: [stdio]
checks: all
faults:
  - when: {step: first}
    do:
      - wait: {for: {ended: second}}
      - reply
  - when: {step: second}
    do:
      - wait: {for: {ended: third}}
      - reply
steps:
  - {call: work, as: first, background: true, expect: {outcome: result, rule: valid-message}}
  - {call: work, as: second, background: true, expect: {outcome: result, rule: valid-message}}
  - {call: work, as: third, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {tool: work}, distinct: /id, rule: fresh-request-id}
