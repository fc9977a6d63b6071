title: The authorization server lists only the PKCE method plain
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {set: {/code_challenge_methods_supported: [plain]}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: authorization, query: {code_challenge_method: {not-contains: S256}}}, count: 0, rule: pkce}
