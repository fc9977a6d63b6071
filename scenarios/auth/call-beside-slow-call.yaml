title: With OAuth, a call is made while another has no response head
transports: [http]
checks: all
server: {replies: json}
client: {auth: oauth}
faults:
  - when: {step: slow}
    do:
      - wait: {for: {ended: quick}}
      - reply
steps:
  - {call: work, as: slow, background: true}
  - {call: work, as: quick, timeout: 2s, expect: {outcome: result, rule: call-isolation}}
