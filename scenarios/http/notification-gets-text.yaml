title: The initialized notification gets HTTP 202 with the word Accepted as its body
description: Some frameworks send the name of the status where the handler gave no body.
references:
  - https://github.com/modelcontextprotocol/java-sdk/pull/756
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 202, headers: {Content-Type: text/plain}}
      - raw: Accepted
steps:
  - {connect: true, timeout: 3s, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
