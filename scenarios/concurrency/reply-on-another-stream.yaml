title: A call's reply arrives on another call's stream, before that call's own
description: A client that takes the first reply on a stream as that stream's answer hands it to the wrong caller.
transports: [http]
checks: all
faults:
  - when: {step: first}
    do:
      - raw: ": working\n\n"
      - wait: forever
  - when: {step: second}
    revisions: [2025-11-25]
    do:
      - send: {jsonrpc: "2.0", id: "${id:first}", result: {content: [{type: text, text: meant for the first call}]}}
      - reply
  - when: {step: second}
    revisions: [2026-07-28]
    do:
      - send: {jsonrpc: "2.0", id: "${id:first}", result: {resultType: complete, content: [{type: text, text: meant for the first call}]}}
      - reply
steps:
  - {call: work, as: first, background: true, timeout: 2s}
  - {call: work, as: second, timeout: 1s, expect: {outcome: result, rule: unmatched-id}}
