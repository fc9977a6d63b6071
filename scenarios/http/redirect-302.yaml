title: A call is redirected by HTTP 302 to a page that does not exist
description: A sign-in proxy does this. A client that follows it sends a GET, and may take the 404 for a lost session.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 302, headers: {Location: /sign-in}}
steps:
  - call: work
    expect: {outcome: [error, result], rule: http-failure}
