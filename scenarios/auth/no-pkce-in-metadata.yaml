title: The authorization server's metadata lists no PKCE method
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {unset: /code_challenge_methods_supported}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: authorization}, count: 0, rule: pkce-support}
