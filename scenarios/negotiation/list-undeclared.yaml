title: The application lists the prompts and resources of a server that declared neither
description: Hosts list everything when they connect. This shows which SDKs spare the server those requests.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1386
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - reply: {unset: [/result/capabilities/prompts, /result/capabilities/resources]}
steps:
  - list: prompts
  - list: resources
expect:
  - {wire: {method: prompts/list}, count: 0, rule: negotiated-only}
  - {wire: {method: resources/list}, count: 0, rule: negotiated-only}
