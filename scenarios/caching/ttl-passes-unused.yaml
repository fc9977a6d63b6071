title: The ttlMs of a resource and of a list pass while the application asks for neither
transports: [http]
revisions: [2026-07-28]
checks: all
settle: 500ms
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/ttlMs: 50}}
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/ttlMs: 50}}
steps: [read, {list: prompts}]
expect:
  - {wire: {method: resources/read}, count: 1, rule: no-ttl-polling}
  - {wire: {method: prompts/list}, count: 1, rule: no-ttl-polling}
