title: The issuer ends in a slash, in both metadata documents and in the callback
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/1145
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {set: {/authorization_servers: ["${issuer}/tenant/"]}}
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {set: {/issuer: "${issuer}/tenant/"}}
  - when: {endpoint: authorization}
    times: always
    optional: true
    do:
      - reply: {set: {/iss: "${issuer}/tenant/"}}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
