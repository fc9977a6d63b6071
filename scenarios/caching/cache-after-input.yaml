title: A read that took an input_required round has a long ttlMs
description: Its result depends on inputs that are no part of the cache key.
transports: [http]
revisions: [2026-07-28]
checks: all
client: {elicitation: accept}
requires: {method: resources/read, json: {/params/requestState: {absent: false}}, as: input_required rounds for resources/read}
faults:
  - when: {method: resources/read}
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            requestState: round-1
            inputRequests:
              confirm:
                method: elicitation/create
                params: {mode: form, message: Please confirm, requestedSchema: {type: object, properties: {answer: {type: string}}}}
  - when: {method: resources/read}
    times: 2
    do:
      - reply: {set: {/result/ttlMs: 60000, /result/contents/0/text: "version ${n}"}}
steps:
  - read
  - {read: true, as: again, expect: {result: {/contents/0/text: version 2}, rule: cache-key}}
