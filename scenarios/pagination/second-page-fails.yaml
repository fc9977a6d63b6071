title: The request for the second page gets an internal error every time
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: prompts/list, json: {/params/cursor: {absent: true}}}
    times: always
    do:
      - reply: {set: {/result/nextCursor: page-2}}
  - when: {method: prompts/list}
    times: always
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32603, message: The database is away}}
steps:
  - list: prompts
    pages: all
    expect: {outcome: error, rule: whole-list}
