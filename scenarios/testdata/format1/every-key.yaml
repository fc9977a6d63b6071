# Every key of format 1. Later releases must go on loading this file, with the same meaning: add to it, never change it.
format: 1
title: Every key of format 1
description: A sample for the loader. It is not meant to be run.
references: [https://example.com/issues/1]
transports: [stdio, http]
revisions: [2025-11-25, 2026-07-28]
settle: 300ms
server:
  replies: json
  get-stream: true
  stateless: false
  failure-lab: true
  page-size: 1
  tools:
    - {name: search, description: Finds things.}
    - {name: typed, inputSchema: {type: object, required: [q]}}
  ignore: [stdin-eof, sigterm]
  grandchild: true
client:
  headers: {Authorization: Bearer sample, X-Number: 7}
  keepalive: 1s
  max-retries: 0
  stderr: capture
  elicitation: decline
  sampling: true
  roots: true
  mode: auto
requires:
  - progress-token
  - {method: tools/list, as: a listing}
faults:
  - as: edit
    when: {tool: work, step: slow, kind: request, json: {/params/arguments/q: {absent: false}}}
    skip-first: 1
    times: always
    optional: true
    do:
      - reply:
          unset: [/jsonrpc]
          set: {/error: {code: -32603, message: "firing ${n}"}, /result/content/-: {type: text, text: x}}
          pad: 4KiB
          replace: {"x": !!binary /w==}
          to: slow
      - send: {jsonrpc: "2.0", id: "${idText}", result: {when: 1999-01-01, big: 9007199254740993, one: 1.0, html: <&>}}
      - send: not JSON, but $${literal}
      - raw: "${reply}\n"
      - raw: {hex: ff fe 0a, split: 1, every: 1ms}
      - repeat:
          times: 3
          every: 10ms
          do:
            - send: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: "${progressToken}", progress: "${i}"}}
      - wait: 200ms
      - wait: {for: cancel, max: 2s}
      - wait: {for: answer}
      - wait: {for: {ended: slow}}
      - wait: {for: {method: tools/list}}
      - wait: forever
  - transports: [http]
    revisions: [2025-11-25]
    when: {verb: GET, path: /mcp, origin: main, resume: true, headers: {Last-Event-ID: {contains: e}}}
    times: 2
    do:
      - http: {status: 200, headers: {Content-Type: text/event-stream, Link: ["<${url}>", "<${otherUrl}>"]}}
      - event: {name: message, id: e1, retry: 100, data: ""}
      - event: {id: e2}
      - reply
      - close: drop
      - expire-session
      - restart: {down: 300ms}
  - transports: [stdio]
    do:
      - raw: {text: noise, stream: stderr}
      - close: stdout
      - close
steps:
  - connect:
    timeout: 5s
  - call: work
    as: slow
    args: {q: 1}
    progress: true
    background: true
    expect: {progress: [1, 2.5]}
  - wait: {for: {step: slow}}
  - cancel: slow
  - await: slow
    expect:
      - {outcome: [cancelled, error], code: -32603, within: 2s, message: {contains: cancel}, rule: prompt-failure}
      - {status: 401, transports: [http]}
  - call: work
    expect: {result: {/isError: {absent: true}, /_meta: {equals: {absent: true}}}}
  - call: work
  - list: tools
    pages: all
    expect: {items: []}
  - read
  - prompt: greeting
  - listen: {promptsListChanged: true}
    revisions: [2026-07-28]
  - ping:
    revisions: [2025-11-25]
  - wait: 10ms
  - close
expect:
  - wire: {tool: work}
    count: {min: 1, max: 3}
    after: edit
    before: {method: tools/list}
    min-gap: 100ms
    each: {json: {/jsonrpc: "2.0"}}
    distinct: /id
    rule: silent-retry
  - {wire: {method: notifications/cancelled, json: {/params/requestId: "${id:slow}"}}, count: 1}
  - {wire: {disconnect: true, step: slow}, transports: [http]}
  - {wire: {process: survivor}, count: 0, transports: [stdio]}
  - notifications: [notifications/message, {method: notifications/progress, step: slow, json: {/params/progress: 1}}]
  - {diagnostics: [log, callback], count: {max: 2}}
  - {diagnostics: none}
recovery: {expect: [intact, new-client], rule: recovery, transports: [http]}
