title: The application has headers of its own, and the session takes every kind of request
description: They belong on each POST, on the standalone GET, on the GET that resumes a stream, and on the DELETE.
transports: [http]
checks: all
server: {get-stream: true}
client:
  headers: {X-Api-Key: not-a-real-key, X-Tenant: acme}
faults:
  - revisions: [2025-11-25]
    do:
      - event: {id: event-1, retry: "50", data: ""}
steps:
  - {call: work, expect: {outcome: result, rule: delivery}}
expect:
  - {wire: {tool: work}, each: {headers: {X-Api-Key: not-a-real-key, X-Tenant: acme}}, rule: application-headers}
