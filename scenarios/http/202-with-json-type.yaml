title: A notification gets 202 with a JSON content type and no body
description: Web frameworks add the header by themselves. There is no body to parse, and nothing to report.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1132
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 202, headers: {Content-Type: application/json, Content-Length: "0"}}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
expect:
  - {diagnostics: [callback, log, closed], count: 0, rule: no-false-alarm}
