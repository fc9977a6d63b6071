title: A resumed stream ends with no event, and the next resume would get the reply
description: The last event id is still the one from the first stream.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
  - when: {resume: true}
    do:
      - raw: "retry: 50\n\n"
steps:
  - call: work
    timeout: 5s
    expect: {outcome: result, rule: tolerance}
