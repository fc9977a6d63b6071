title: The GET that would resume a stream gets HTTP 405
description: The reply can no longer come.
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
  - when: {resume: true}
    times: 50
    do:
      - http: {status: 405}
steps:
  - call: work
    timeout: 4s
    expect: {outcome: error, rule: prompt-failure}
