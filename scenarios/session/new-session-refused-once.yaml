title: The session expires, and the first attempt to start a new one gets HTTP 503
description: A server that is being restarted does this. A client that starts new sessions by itself should try again for the next call.
references:
  - https://github.com/modelcontextprotocol/java-sdk/pull/549
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do: [expire-session]
  - when: {method: initialize}
    as: outage
    skip-first: 1
    optional: true
    do:
      - http: {status: 503}
steps:
  - {call: work, timeout: 3s, expect: {outcome: [error, result], rule: prompt-failure}}
  - {call: ping, timeout: 3s, expect: {outcome: [error, result], rule: prompt-failure}}
recovery: {expect: [reconnected], rule: reinit-on-404}
