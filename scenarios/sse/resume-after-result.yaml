title: A stream with an event id ends after its result
description: The request is finished, so there is nothing left to resume.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1191
transports: [http]
revisions: [2025-11-25]
checks: all
settle: 1200ms
faults:
  - do:
      - event: {id: event-1, retry: "50", data: "${reply}"}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {resume: true}, count: 0, rule: no-needless-resume}
