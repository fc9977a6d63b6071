title: An application with its own token is asked for a further scope
transports: [http]
checks: all
client: {headers: {Authorization: Bearer not-a-real-token}}
faults:
  - times: 20
    do:
      - http: {status: 403, headers: {WWW-Authenticate: 'Bearer error="insufficient_scope", scope="files:write"'}}
steps:
  - call: work
    timeout: 5s
    expect:
      - {status: 403, rule: error-visible}
      - {challenge: "files:write", rule: challenge-visible}
