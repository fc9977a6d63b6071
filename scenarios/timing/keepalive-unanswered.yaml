title: The server stops answering the client's keepalive pings during a call
description: Keepalive exists so that a dead server is noticed before a long deadline passes.
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {keepalive: 1s}
faults:
  - do:
      - wait: forever
  - when: {method: ping}
    times: always
    do:
      - wait: forever
steps:
  - call: work
    timeout: 5s
    expect: {outcome: error, rule: keepalive}
expect:
  - {diagnostics: any, rule: keepalive}
recovery: {expect: [intact, reconnected, new-client], rule: recovery}
