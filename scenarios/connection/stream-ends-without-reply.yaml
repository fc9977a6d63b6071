title: The event stream ends cleanly with no reply
description: It had no event id, so it cannot be resumed and the reply will never come.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/issues/2739
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: text/event-stream}}
steps:
  - call: work
    timeout: 2s
    expect:
      - {revisions: [2025-11-25], outcome: error, rule: legacy-loss}
      - {revisions: [2026-07-28], outcome: [error, result], rule: prompt-failure}
