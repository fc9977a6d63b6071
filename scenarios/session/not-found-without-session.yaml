title: A call to a server with no sessions gets a stray HTTP 404
description: A gateway does this during a deployment. With no session id in the request, it cannot mean that a session ended.
transports: [http]
checks: all
server: {stateless: true}
faults:
  - do:
      - http: {status: 404, headers: {Content-Type: text/plain}}
      - raw: No route
steps:
  - call: work
    expect: {outcome: [error, result], rule: http-failure}
expect:
  - {revisions: [2025-11-25], wire: {method: initialize}, count: 1, rule: call-isolation}
