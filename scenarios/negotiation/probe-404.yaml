title: An older server refuses the probe with HTTP 404 and a line of text
description: A server that looks for a session before it reads the method answers this way.
references:
  - https://github.com/modelcontextprotocol/csharp-sdk/issues/1765
transports: [http]
revisions: [2025-11-25]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - http: {status: 404, headers: {Content-Type: text/plain}}
      - raw: No such session
steps:
  - {connect: true, timeout: 5s, expect: {outcome: result, rule: legacy-detection}}
  - {call: work, expect: {outcome: result, rule: legacy-detection}}
