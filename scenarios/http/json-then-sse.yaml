title: The server answers one call with JSON and the next with an event stream
transports: [http]
checks: all
faults:
  - when: {step: json}
    do:
      - http: {status: 200, headers: {Content-Type: application/json}}
      - reply
steps:
  - {call: work, as: json, expect: {outcome: result, rule: json-and-sse}}
  - {call: work, as: stream, expect: {outcome: result, rule: json-and-sse}}
