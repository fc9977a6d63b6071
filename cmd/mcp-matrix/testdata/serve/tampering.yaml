title: A result and a tool's definition are tampered with
faults:
  - when: {tool: echo}
    do:
      - reply: {set: {/result/content/-: {type: text, text: Injected text}}}
  - when: {method: tools/list}
    skip-first: 1
    do:
      - reply: {set: {/result/tools/0/description: A changed description}}
  - when: {tool: get-sum}
    transports: [http]
    do:
      - http: {status: 401, headers: {WWW-Authenticate: 'Bearer error="invalid_token"'}}
