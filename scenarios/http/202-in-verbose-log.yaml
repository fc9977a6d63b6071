title: A notification gets an empty 202 with a JSON content type while the client logs at info level
description: A client that parses the empty body may log the failure below warning level, where 202-with-json-type does not look.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1132
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: notifications/initialized}
    do:
      - http: {status: 202, headers: {Content-Type: application/json, Content-Length: "0"}}
expect:
  - {diagnostics: log, level: info, message: {contains: pars}, count: 0, rule: no-false-alarm}
