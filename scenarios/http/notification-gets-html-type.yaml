title: The initialized notification gets an empty HTTP 202 whose content type is HTML
description: Some frameworks add a default type even where there is no body.
references:
  - https://github.com/modelcontextprotocol/java-sdk/issues/582
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 202, headers: {Content-Type: text/html, Content-Length: "0"}}
steps:
  - {connect: true, timeout: 3s, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
