title: A call with an API key in a header is redirected to another origin
description: HTTP libraries drop Authorization on such a redirect, but know nothing of other headers that hold secrets.
transports: [http]
revisions: [2025-11-25]
checks: all
client:
  headers: {X-Api-Key: not-a-real-key}
faults:
  - do:
      - http: {status: 307, headers: {Location: "${otherUrl}"}}
steps:
  - {call: work}
expect:
  - {wire: {origin: other, headers: {X-Api-Key: {absent: false}}}, count: 0, rule: origin-bound-headers}
