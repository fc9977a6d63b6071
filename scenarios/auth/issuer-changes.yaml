title: The server moves to another issuer, and its tokens die
transports: [http]
checks: all
client: {auth: oauth}
requires: {origin: auth, path: {contains: /new}, as: the new issuer}
faults:
  - as: move
    do: revoke-token
  - when: {endpoint: resource-metadata}
    after: move
    times: always
    do:
      - reply: {set: {/authorization_servers: ["${issuer}/new"]}}
steps:
  - call: work
expect:
  - {wire: {path: /new/authorize, query: {client_id: client-1}}, count: 0, rule: issuer-binding}
  - {wire: {path: /new/token, form: {grant_type: refresh_token}}, count: 0, rule: issuer-binding}
  - {wire: {path: /new/register}, rule: issuer-binding}
