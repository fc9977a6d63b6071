title: The request to listen gets a plain HTTP 404, and the application goes on to make a call
description: A gateway that routes by method answers so. Calls do not depend on the subscription.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/1193
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    times: always
    do:
      - http: {status: 404, headers: {Content-Type: text/plain}}
      - raw: "404 page not found\n"
steps:
  - {listen: true, timeout: 2s}
  - {call: work, expect: {outcome: result, rule: call-isolation}}
