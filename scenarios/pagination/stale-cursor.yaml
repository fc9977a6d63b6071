title: The server refuses a cursor that it has just given
description: A list that starts again would succeed. An SDK may leave that to the application.
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/nextCursor: page-2}}
  - when: {method: prompts/list, json: {/params/cursor: page-2}}
    do:
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32602, message: The cursor has expired}}
steps:
  - list: prompts
    pages: all
    expect: {outcome: result, items: [greeting], rule: stale-cursor}
