title: The application asks for a prompt from a server that did not declare prompts
description: This shows which SDKs refuse by themselves, and which leave the check to the application.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - reply: {unset: [/result/capabilities/prompts]}
steps:
  - prompt: greeting
expect:
  - {wire: {method: prompts/get}, count: 0, rule: negotiated-only}
