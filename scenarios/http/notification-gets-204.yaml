title: The initialized notification gets HTTP 204 instead of 202
description: Web frameworks answer this way when a handler returns nothing. There is no body to parse, and no error to report.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/1290
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 204, headers: {Content-Length: "0"}}
steps:
  - {connect: true, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
expect:
  - {diagnostics: [callback, closed], count: 0, rule: tolerance}
