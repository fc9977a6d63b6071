title: The initialized notification gets HTTP 200 with a JSON content type and no body
description: A framework that sets the status and the type on every response does this.
references:
  - https://github.com/modelcontextprotocol/java-sdk/commit/5aba8a0e
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 200, headers: {Content-Type: application/json, Content-Length: "0"}}
steps:
  - {connect: true, timeout: 3s, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
