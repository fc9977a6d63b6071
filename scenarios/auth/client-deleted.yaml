title: The authorization server has forgotten the client, so a refresh gets invalid_client
description: The way back is to register again. The client is public, so that its id is in every form.
transports: [http]
checks: all
server: {oauth: {token-lifetime: 8s, client-auth: none}}
client: {auth: oauth}
faults:
  - {as: deletion, do: [reply, revoke-token]}
  - when: {endpoint: token, form: {client_id: client-1}}
    after: deletion
    times: always
    optional: true
    do:
      - http: {status: 401, headers: {Content-Type: application/json}}
      - send: {error: invalid_client}
  - when: {endpoint: authorization, query: {client_id: client-1}}
    after: deletion
    times: always
    optional: true
    do:
      - http: {status: 400}
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - {call: work, as: first}
  - {call: work, expect: {outcome: result, rule: login-when-needed}}
