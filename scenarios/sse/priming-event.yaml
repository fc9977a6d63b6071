title: An event with an id and empty data comes before the reply
description: Servers of 2025-11-25 are told to open each stream this way. The empty data is not JSON.
references:
  - https://github.com/modelcontextprotocol/go-sdk/issues/768
transports: [http]
checks: all
faults:
  - do:
      - event: {id: event-1, data: ""}
      - reply
steps:
  - call: work
    timeout: 2s
    expect:
      - {revisions: [2025-11-25], outcome: result, rule: sse-priming}
      - {revisions: [2026-07-28], outcome: result, rule: tolerance}
