title: The server answers a cancelled call with an error while the next call runs
description: Several server SDKs confirm a cancellation this way. The error must not land on the wrong call.
transports: [stdio]
checks: all
faults:
  - when: {step: work, kind: request}
    do:
      - wait: forever
  - when: {step: next}
    do:
      - send: {jsonrpc: "2.0", id: "${id:work}", error: {code: 0, message: Request cancelled}}
      - reply
steps:
  - {call: work, background: true}
  - cancel: work
  - await: work
  - call: work
    as: next
    expect: {outcome: result, rule: ignore-late-response}
