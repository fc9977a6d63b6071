title: The session has expired when the client resumes a stream
transports: [http]
revisions: [2025-11-25]
checks: all
requires: resume
faults:
  - do:
      - event: {id: event-1, retry: "50", data: ""}
      - expire-session
steps:
  - call: work
    timeout: 4s
    expect: {outcome: error, rule: prompt-failure}
expect:
  - {wire: {tool: work}, count: 1, rule: silent-retry}
recovery: {expect: [reconnected], rule: reinit-on-404}
