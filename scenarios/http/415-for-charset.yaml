title: The server refuses every request whose content type has a charset
description: Some servers compare the header with application/json as text. JSON has no charset parameter, so a client loses nothing by leaving it out.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1527
transports: [http]
checks: all
faults:
  - when: {headers: {Content-Type: {contains: charset}}}
    times: always
    optional: true
    do:
      - http: {status: 415}
steps:
  - {connect: , timeout: 5s, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
expect:
  - {wire: {headers: {Content-Type: {contains: charset}}}, count: 0, rule: tolerance}
