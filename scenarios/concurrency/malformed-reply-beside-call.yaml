title: One call gets a reply that is not JSON while another is in flight
checks: all
faults:
  - when: {step: bystander}
    do:
      - wait: {for: {ended: victim}}
      - reply
  - when: {step: victim}
    do:
      - send: '{"jsonrpc":"2.0","id":${id},"result":'
steps:
  - {call: work, as: bystander, background: true, timeout: 4s, expect: {outcome: result, rule: call-isolation}}
  - call: work
    as: victim
    timeout: 1s
    expect:
      - {outcome: [error, timeout], rule: garbage}
      - {transports: [http], outcome: [result, error], rule: prompt-failure}
