title: The initialized notification gets HTTP 200 with an empty object instead of 202
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 200, headers: {Content-Type: application/json}}
      - raw: "{}"
steps:
  - {connect: true, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
