title: The authorization server's metadata names another issuer
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {set: {/issuer: "${issuer}/other"}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: authorization}, count: 0, rule: metadata-issuer}
