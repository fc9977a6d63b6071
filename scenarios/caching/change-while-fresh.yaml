title: A change is announced while the cached list is still fresh
transports: [http]
revisions: [2026-07-28]
checks: all
faults:
  - when: {method: subscriptions/listen}
    do:
      - reply
      - wait: {for: {ended: before}}
      - send: {jsonrpc: "2.0", method: notifications/prompts/list_changed, params: {_meta: {io.modelcontextprotocol/subscriptionId: "${id}"}}}
  - when: {method: prompts/list}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: 60000, /result/prompts: [{name: "version-${n}"}]}}
steps:
  - listen: {promptsListChanged: true}
  - {list: prompts, as: before}
  - wait: 1s
  - {list: prompts, as: after, expect: {items: [version-2], rule: fresh-data}}
