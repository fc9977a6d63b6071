title: A request gets HTTP 404 with the error -32601
description: In 2026-07-28 that is how a server says that it lacks a method. It does not mean a lost session.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: prompts/get}
    do:
      - http: {status: 404, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32601, message: Method not found}}
steps:
  - prompt: greeting
    expect: {outcome: error, code: -32601, rule: error-visible}
