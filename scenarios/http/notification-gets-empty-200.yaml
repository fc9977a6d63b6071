title: The initialized notification gets HTTP 200 with no body and no type
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/849
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 200, headers: {Content-Length: "0"}}
steps:
  - {connect: true, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
