title: The request for the second page gets an internal error every time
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
    timeout: 5s
    expect: {outcome: error, rule: whole-list}
