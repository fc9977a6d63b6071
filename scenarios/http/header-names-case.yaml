title: The response's header names are written in capitals
transports: [http]
checks: all
faults:
  - do:
      - http: {headers: {CONTENT-TYPE: text/event-stream}}
      - reply
steps:
  - {call: work, timeout: 3s, expect: {outcome: result, rule: json-and-sse}}
