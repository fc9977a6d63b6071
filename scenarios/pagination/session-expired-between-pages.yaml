title: The session expires between two pages of a list
description: A client that starts a new session by itself must not take the old session's cursor into it.
transports: [http]
revisions: [2025-11-25]
checks: all
server: {page-size: 1}
faults:
  - as: expiry
    when: {method: tools/list, json: {/params/cursor: {absent: false}}}
    do: [expire-session]
  - when: {method: tools/list, json: {/params/cursor: {absent: true}}}
    skip-first: 1
    optional: true
    as: fresh-start
    do: [reply]
steps:
  - {list: tools, pages: all, timeout: 3s, expect: {outcome: [result, error], rule: prompt-failure}}
expect:
  - wire: {method: tools/list, headers: {Mcp-Session-Id: session-2}, json: {/params/cursor: {absent: false}}}
    before: fresh-start
    count: 0
    rule: cursor-per-session
recovery: {expect: [intact, reconnected, new-client], rule: recovery}
