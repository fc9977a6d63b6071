title: A stream ends after an event id, and the application has allowed no reconnects
description: A limit of 0 is easily read as no limit, or as the default.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1216
transports: [http]
revisions: [2025-11-25]
checks: all
client: {max-retries: 0}
faults:
  - do:
      - event: {id: event-1, retry: "10", data: ""}
steps:
  - {call: work, timeout: 2s}
expect:
  - {wire: {resume: true}, count: 0, rule: unbounded}
