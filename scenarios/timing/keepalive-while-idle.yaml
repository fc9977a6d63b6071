title: The server answers the keepalive pings of an idle client
description: The pings should come at the interval that the application set, and no faster.
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {keepalive: 600ms}
steps:
  - wait: {for: {method: ping}, max: 3s}
expect:
  - {wire: {method: ping}, count: {min: 2}, min-gap: 200ms, rule: keepalive}
