title: The application restarts, and its stored tokens have been revoked
transports: [http]
checks: all
server: {stateless: true, oauth: {token-lifetime: 8s}}
client: {auth: oauth, token-store: true}
faults:
  - do: [reply, revoke-token]
steps:
  - list: tools # Some SDKs would list after the first call, with the dead token.
  - call: work
  - close
  - {connect: true, as: restart, expect: {outcome: result, rule: login-when-needed}}
