title: The content types have a charset parameter
transports: [http]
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
  - {call: work, as: json, timeout: 2s, expect: {outcome: result, rule: json-and-sse}}
  - {call: work, as: stream, timeout: 2s, expect: {outcome: result, rule: json-and-sse}}
