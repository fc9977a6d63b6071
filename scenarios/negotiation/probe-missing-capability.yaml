title: The probe gets HTTP 400 with the error -32021
description: Only a server of 2026-07-28 knows that code, and the specification names it as a reason to read the body of a 400. A client that falls back hides what the server needs behind a second error.
transports: [http]
revisions: [2026-07-28]
checks: all
client: {mode: auto}
requires: discover
faults:
  - when: {method: server/discover}
    times: 20
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          error: {code: -32021, message: This server needs elicitation, data: {requiredCapabilities: {elicitation: {}}}}
steps:
  - {connect: true, expect: {outcome: [error, result], rule: prompt-failure}}
expect:
  - {wire: {method: initialize}, count: 0, rule: inspect-400}
