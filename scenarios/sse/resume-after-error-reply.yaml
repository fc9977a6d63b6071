title: A stream with an event id ends after an error reply
description: An error finishes a request as a result does, so there is nothing left to resume.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1390
transports: [http]
revisions: [2025-11-25]
checks: all
settle: 1500ms
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
      - event: {id: event-2, data: {jsonrpc: "2.0", id: "${id}", error: {code: -32603, message: The tool failed}}}
steps:
  - call: work
    expect: {outcome: error, rule: valid-message}
expect:
  - {wire: {resume: true}, count: 0, rule: no-needless-resume}
