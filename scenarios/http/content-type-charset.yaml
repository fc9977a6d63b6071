title: The content types have a charset parameter
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {step: json}
    do:
      - http: {status: 200, headers: {Content-Type: application/json; charset=utf-8}}
      - reply
  - when: {step: stream}
    do:
      - http: {status: 200, headers: {Content-Type: text/event-stream;charset=UTF-8}}
      - reply
steps:
  - {call: work, as: json, expect: {outcome: result, rule: json-and-sse}}
  - {call: work, as: stream, expect: {outcome: result, rule: json-and-sse}}
