title: The application asks for a prompt from a server whose discovery result has no prompts
description: This shows which SDKs refuse by themselves, and which leave the check to the application.
transports: [http]
revisions: [2026-07-28]
checks: all
requires: discover
faults:
  - when: {method: server/discover}
    do:
      - reply: {unset: [/result/capabilities/prompts]}
steps:
  - prompt: greeting
expect:
  - {wire: {method: prompts/get}, count: 0, rule: negotiated-only}
